"""What can be known about a deal or a position. The modules here serve every game, and each
package holds what is particular to one family of games."""
