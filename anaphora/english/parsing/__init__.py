"""From raw text to dependency trees."""
