package offer

import (
	"math/rand/v2"
	"slices"
	"strconv"

	"puyo64/app/internal/library"
	"puyo64/app/internal/screens/describe"
	"puyo64/app/internal/screens/ui"
	"puyo64/engine"
	"puyo64/view"
)

// twistsItem returns the item that leads to the choice of a mode's twists, if it offers any.
func twistsItem(s *ui.Shell, entry *library.Entry) []ui.Item {
	if len(entry.Twists()) == 0 {
		return nil
	}
	row := ui.Link(s.Say("Twists"), s.Say("Change the rules. Each set has its own records."), func() {
		s.Open(newTwistChooser(s, entry))
	})
	row.Note = describe.Twists(s, entry, entry.ChosenTwists)
	row.Value = s.Say("none")
	if len(entry.ChosenTwists) > 0 {
		row.Value = strconv.Itoa(len(entry.ChosenTwists))
	}
	return []ui.Item{row}
}

// twistChooser has a switch for each of a mode's twists. A change is kept at once.
type twistChooser struct {
	ui.Menu
	entry *library.Entry
}

func newTwistChooser(s *ui.Shell, entry *library.Entry) *twistChooser {
	c := &twistChooser{entry: entry}
	c.Menu = ui.Menu{Shell: s, Title: s.Say("Twists"), Build: c.buildItems}
	return c
}

func (c *twistChooser) buildItems() []ui.Item {
	s := c.Shell
	c.Subtitle = describe.Game(s, c.entry, c.entry.ChosenTwists)
	var helps, hazards []ui.Item
	for _, twist := range c.entry.Twists() {
		if twist.Hazard {
			hazards = append(hazards, c.switchOf(twist))
		} else {
			helps = append(helps, c.switchOf(twist))
		}
	}
	if len(hazards) > 0 {
		hazards = slices.Insert(hazards, 0, ui.Heading(s.Say("Hazards")))
	}
	return slices.Concat(helps, hazards, AsButtons(
		ui.Link(s.Say("Surprise me"), s.Say("Two twists and a hazard, by chance."), c.surprise),
		ui.Link(s.Say("Clear"), s.Say("Back to the usual game."), func() { c.choose(nil) }),
	))
}

func (c *twistChooser) switchOf(twist *engine.Plugin) ui.Item {
	s := c.Shell
	item := ui.Link(s.Translate(twist.Name), s.Translate(twist.Summary), func() { c.toggle(twist) })
	item.Form = view.AsSwitch
	item.Picture = twist.Picture
	item.On = c.isOn(twist)
	if twist.Hazard {
		item.Hue = view.Red
	}
	return item
}

func (c *twistChooser) isOn(twist *engine.Plugin) bool {
	return slices.Contains(c.entry.ChosenTwists, twist.ID)
}

func (c *twistChooser) toggle(twist *engine.Plugin) {
	s, ids := c.Shell, slices.Clone(c.entry.ChosenTwists)
	if c.isOn(twist) {
		c.choose(slices.DeleteFunc(ids, func(id string) bool { return id == twist.ID }))
		return
	}
	for _, other := range c.entry.Twists() {
		if c.isOn(other) && twist.ConflictsWith(other) {
			s.Notify(s.Say("%s and %s cannot be played together", s.Translate(twist.Name), s.Translate(other.Name)))
			return
		}
	}
	c.choose(append(ids, twist.ID))
}

// surprise chooses a set by chance, as far as the mode has twists and hazards that fit together.
func (c *twistChooser) surprise() {
	wanted := map[bool]int{false: 2, true: 1} // by whether they are hazards
	var ids []string
	for _, i := range rand.Perm(len(c.entry.Twists())) {
		twist := c.entry.Twists()[i]
		more, err := c.entry.SortTwists(append(slices.Clip(ids), twist.ID))
		if err == nil && wanted[twist.Hazard] > 0 {
			wanted[twist.Hazard]--
			ids = more
		}
	}
	c.choose(ids)
}

func (c *twistChooser) choose(ids []string) {
	err := c.Shell.Library.ChooseTwists(c.entry, ids)
	if err != nil {
		c.Shell.NotifyError(err)
	}
	c.Rebuild()
}
