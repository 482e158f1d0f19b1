about: Reads each word through a stream, which gives 4,294,967,295 for any larger number.
rest_from: ../../shared
