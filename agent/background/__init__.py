"""What a server does when nobody is asking."""
