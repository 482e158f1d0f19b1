about: Goes column by column, with separate code for each way in which the words can run out.
rest_from: ../../shared
