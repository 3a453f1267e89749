"""Why a move is better, and positions to practise."""
