"""`map`: what each map holds, and whether its ammunition is enough."""
