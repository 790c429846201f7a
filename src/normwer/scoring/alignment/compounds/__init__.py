"""Edit distance where words in a row match the one word that they spell, as on the Open ASR Leaderboard."""
