package modes

import (
	"slices"
	"strconv"

	"puyo64/app/internal/library"
	"puyo64/app/internal/screens/describe"
	"puyo64/app/internal/screens/offer"
	"puyo64/app/internal/screens/play"
	"puyo64/app/internal/screens/to"
	"puyo64/app/internal/screens/ui"
	"puyo64/engine"
	"puyo64/view"
)

// ladder is the page of a mode whose rivals are met one after another.
type ladder struct {
	ui.Menu
	entry *library.Entry
	next  int // the rung that waited when the page was last shown
}

func newLadder(s *ui.Shell, entry *library.Entry) *ladder {
	l := &ladder{entry: entry, next: -1}
	l.Menu = ui.Menu{Shell: s, Title: s.Translate(entry.Name), Build: l.buildItems}
	return l
}

func (l *ladder) buildItems() []ui.Item {
	s := l.Shell
	climbed, _ := s.Library.LadderOf(l.entry)
	next, unbeaten := climbed.Next()
	if next != l.next {
		l.next = next
		l.Selected = next
	}
	var stops []ui.Item
	beaten := 0
	for i, rung := range climbed.Option.Ladder {
		stop := l.valueItem(climbed, rung.Value).As(view.AsStop)
		stop.Short = strconv.Itoa(i + 1)
		stop.Face = rung.Face
		stop.Due = i == next && unbeaten
		stop.Done = climbed.Beaten[i]
		if stop.Done {
			stop.Face.Feeling = view.Beaten
			stop.Value = s.Say("beaten")
			beaten++
		}
		if climbed.IsLocked(i) {
			stop.Value = s.Say("locked")
			stop.Hue = view.Grey
		}
		if rung.Sprite != nil {
			stop.Picture = placeOf(rung.Sprite, climbed.IsLocked(i))
		}
		stops = append(stops, stop)
	}
	twists := describe.Twists(s, l.entry, l.entry.ChosenTwists)
	l.Subtitle = describe.Join([]string{s.Say("%d of %d beaten", beaten, len(stops)), twists}, " · ")
	return append(stops, offer.AsButtons(slices.Concat(
		l.otherValues(climbed), offer.Companions(s, l.entry), metItems(s, l.entry), offer.Options(s, l.entry))...)...)
}

func placeOf(sprite *view.Sprite, isLocked bool) view.Picture {
	tile := view.Tile{Shape: view.Dot, Sprite: sprite}
	if isLocked {
		tile.Style = view.Faint
	}
	return view.Picture{Columns: 1, Rows: 1, Tiles: []view.Tile{tile}}
}

// otherValues offers the values of the ladder's option that are no rung, such as a second person.
func (l *ladder) otherValues(climbed library.Ladder) []ui.Item {
	var items []ui.Item
	for _, value := range climbed.Option.Values {
		if climbed.RungOf(map[string]string{climbed.Option.Name: value}) < 0 {
			items = append(items, l.valueItem(climbed, value))
		}
	}
	return items
}

// valueItem chooses a value of the ladder's option, and goes on with its saved game or starts one.
// A locked rung is refused before it is remembered.
func (l *ladder) valueItem(climbed library.Ladder, value string) ui.Item {
	s, option := l.Shell, climbed.Option
	return ui.Link(s.Translate(option.NameOf(value)), s.Translate(option.Details[value]), func() {
		err := s.Library.CheckUnlocked(l.entry, engine.Setup{Options: map[string]string{option.Name: value}})
		if err != nil {
			s.Refuse(s.Explain(err))
			return
		}
		s.Library.Choose(l.entry, option.Name, value)
		brief(s, l.entry, func() { s.Go(to.Launch{Entry: l.entry}) })
	})
}

var _ play.LevelList = (*ladder)(nil)

func (l *ladder) Lists(entry *library.Entry) bool { return l.entry == entry }

// SelectLevel does nothing, as the ladder selects the rung that waits.
func (l *ladder) SelectLevel(int) {}
