package loop

import (
	"cmp"
	"slices"
	"strings"

	"puyo64/frontends/ebiten/internal/art"
	"puyo64/lang"
	"puyo64/view"
)

// name is the title of a game that has no brand of its own.
const name = "64 PuyoPuyo"

// Title returns the window's title for a screen, such as "64 PuyoPuyo – Classic – Paused".
func Title(screen *view.Screen) string {
	title := cmp.Or(screen.Brand.Title, name)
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
	if screen.Menu.Selected < len(screen.Menu.Items) {
		item := screen.Menu.Items[screen.Menu.Selected]
		parts = append(parts, strings.TrimSpace(item.Label+" "+item.Value))
	}
	if screen.Layout == view.Play && len(screen.Boards) > 0 {
		for _, panel := range slices.Concat(screen.Boards[0].Left, screen.Boards[0].Right) {
			if panel.Value != "" {
				parts = append(parts, panel.Label+" "+panel.Value)
			}
		}
	}
	if screen.Dialog != nil {
		parts = append(parts, screen.Dialog.Title)
		parts = append(parts, screen.Dialog.Lines...)
	}
	if screen.Field != nil {
		parts = append(parts, screen.Field.Text)
	}
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), "; ")
}

// fontNotice is in English if the player's language is itself what cannot be shown.
func fontNotice(language lang.Language) string {
	notice := lang.Phrasef("Some letters show as boxes. Install a font that has them, such as Noto Sans CJK.")
	if art.CanShow(language.Word(notice)) {
		return language.Word(notice)
	}
	return notice.String()
}

// ShowableLocale returns the system's locale, or none if the game would speak it in boxes for want of a font.
func ShowableLocale(locale string, canShow func(text string) bool) string {
	if strings.HasPrefix(strings.ToLower(locale), "ko") && !canShow("가") {
		return ""
	}
	return locale
}
