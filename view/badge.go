package view

// Badge is a twist or a hazard that the player keeps in sight beside a board.
type Badge struct {
	Picture Picture // one tile
	Name    string
	Text    string // a sentence on what it does, for a page that the pause leads to
	Note    string // a word or two, such as that it is yet to come
	Warning bool   // it works against the player
}

// mostBadgesInSight is how many badges any screen has room for beside a board.
const mostBadgesInSight = 9

// ShowsBadges reports whether the board has badges, and few enough to draw. The pause lists any number.
func (b *Board) ShowsBadges() bool { return len(b.Badges) > 0 && len(b.Badges) <= mostBadgesInSight }

// Cheer is one beat of the celebration after a drop, shown large over the board. The zero value is none.
type Cheer struct {
	Words  string // who is cheered, or empty for the drop as a whole
	Amount string
	Badge  int // the index of the badge to light, or -1
	Swell  int // from 1: each beat of a celebration is larger than the last
	Age    int // in ticks
}

// Lights reports whether this beat is about the badge at an index.
func (c Cheer) Lights(badge int) bool { return c.Amount != "" && c.Badge == badge }

// ShareOf returns what the badge at an index has just added, if it is being cheered, or else what it would add to the coming drop.
func (b *Board) ShareOf(badge int) string {
	switch {
	case b.Cheer.Lights(badge):
		return b.Cheer.Amount
	case badge < len(b.Ghost.Shares):
		return b.Ghost.Shares[badge]
	}
	return ""
}
