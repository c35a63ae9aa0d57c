"""What magic items and gear do that files cannot say."""
