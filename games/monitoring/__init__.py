"""What an operator watches: health, metrics and the admin's overview."""
