package bot

// refill answers the question that a locked player is offered, and reports whether it has used the tick.
func (b *Bot) refill() bool { return false }

// hasWayToRefill reports whether a locked player has something to do about it.
func (b *Bot) hasWayToRefill() bool { return b.IsAsking() }
