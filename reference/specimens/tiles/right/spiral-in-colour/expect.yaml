about: Fills from the centre outwards, and draws separate boxes in colour with CRLF line ends.
