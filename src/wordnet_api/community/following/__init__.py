"""The accounts and bots whom a player keeps an eye on."""
