package collection

import "slices"

// titlesComeFirst reports whether a file writes each "Title:" above its board, where the usual
// place is below. Such a file has one before its first board and none after its last.
func titlesComeFirst(header notes, drafts []draft) bool {
	if len(drafts) == 0 || !header.lastParagraph().hasTitle() || drafts[len(drafts)-1].notes.hasTitle() {
		return false
	}
	if len(drafts) == 1 { // with a blank line after it, the title is the collection's
		return header[len(header)-1] != ""
	}
	titled := false
	for _, d := range drafts {
		blank := slices.Index(d.notes, "")
		if blank >= 0 && d.notes[:blank].hasTitle() {
			return false
		}
		titled = titled || d.notes.hasTitle()
	}
	return titled
}

// moveTitlesDown gives each board the titled paragraph above it, as if that stood below.
// It returns what is left of the header.
func moveTitlesDown(header notes, drafts []draft) notes {
	header, above := header.cutTitledParagraph()
	for i := range drafts {
		below, next := drafts[i].notes.cutTitledParagraph()
		drafts[i].notes = slices.Concat(above, below)
		above = next
	}
	return header
}

func (n notes) hasTitle() bool { return n.value("title") != "" }

// cutTitledParagraph takes off the last paragraph, if it has a title.
func (n notes) cutTitledParagraph() (rest, paragraph notes) {
	start := len(n)
	for start > 0 && n[start-1] == "" {
		start--
	}
	for start > 0 && n[start-1] != "" {
		start--
	}
	if !n[start:].hasTitle() {
		return n, nil
	}
	return n[:start], n[start:]
}
