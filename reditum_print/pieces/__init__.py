"""What lies on the table, each as a picture: the board, the cards and the figures."""
