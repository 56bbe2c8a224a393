"""The brick game's pictures: its two children, its rules and steps, and true-size bricks and shapes."""
