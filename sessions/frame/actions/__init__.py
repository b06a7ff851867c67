"""Everything that a member can do at the table. Each action is a form that acts."""
