package loop

import (
	"slices"
	"strings"

	"puyo64/view"
)

// Name is the game's.
const Name = "64 PuyoPuyo"

// Title returns the window's title for a screen, such as "64 PuyoPuyo – Classic – Paused".
func Title(screen *view.Screen) string {
	title := Name
	if screen.Layout != view.Home {
		title += " – " + screen.Title
	}
	if screen.Dialog != nil {
		title += " – " + screen.Dialog.Title
	}
	return title
}

// Describe puts what matters most on a screen into words, for a screen reader.
func Describe(screen *view.Screen) string {
	parts := []string{screen.Title, screen.Card.Title, screen.Card.Text, screen.Notice}
	if menu := screen.Menu; menu.Selected < len(menu.Items) {
		parts = append(parts, strings.TrimSpace(menu.Items[menu.Selected].Label+" "+menu.Items[menu.Selected].Value))
	}
	if screen.Layout == view.Play {
		for _, panel := range slices.Concat(screen.Boards[0].Left, screen.Boards[0].Right) {
			if panel.Value != "" {
				parts = append(parts, panel.Label+" "+panel.Value)
			}
		}
	}
	if screen.Dialog != nil {
		parts = append(append(parts, screen.Dialog.Title), screen.Dialog.Lines...)
	}
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), "; ")
}
