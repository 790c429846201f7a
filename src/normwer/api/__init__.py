"""What Python programs call. `normwer` lists the public names."""
