package inspector

import (
	"fmt"
	"strings"

	"github.com/yohamta/donburi"

	"puyo64/app/internal/screens/ui"
	"puyo64/engine"
	"puyo64/textfile"
	"puyo64/view"
)

// reportLines describes what systems did: for each, its events and then a line for each entity.
// Of several systems, those that did nothing are left out.
func reportLines(s *ui.Shell, reports []engine.SystemReport, twoWorlds bool) []string {
	var lines []string
	for _, report := range reports {
		name := report.Name
		if report.When != "" {
			name += " (" + report.When + ")"
		}
		if twoWorlds {
			name = s.Say("%s, world %d", name, report.Player+1)
		}
		details := append(eventLines(report.Events), changeLines(s, report.Changes)...)
		switch {
		case len(details) > 0:
			lines = append(lines, name+":")
		case len(reports) == 1 && report.Skipped:
			lines = append(lines, s.Say("%s did not run.", name))
		case len(reports) == 1:
			lines = append(lines, s.Say("%s changed nothing.", name))
		}
		for _, detail := range details {
			lines = append(lines, " "+textfile.Printable(detail))
		}
	}
	if len(lines) == 0 && len(reports) > 0 {
		return []string{s.Say("No system changed anything.")}
	}
	return lines
}

// eventLines gives each event with the fields that it fills, under their names in the source.
func eventLines(events []engine.Event) []string {
	var lines []string
	for _, event := range events {
		words := []string{"!", event.Kind.String()}
		add := func(filled bool, word string) {
			if filled {
				words = append(words, word)
			}
		}
		add(event.Entity != donburi.Null, entityName(event.Entity))
		add(event.At != view.Point{} || event.Entity != donburi.Null, "At:"+cellName(event.At))
		add(event.To != view.Point{}, "To:"+cellName(event.To))
		add(event.Value != 0, fmt.Sprint("Value:", event.Value))
		add(event.Depth != 0, fmt.Sprint("Depth:", event.Depth))
		add(event.Source != "", "Source:"+event.Source)
		add(event.Text != "", event.Text)
		lines = append(lines, strings.Join(words, " "))
	}
	return lines
}

// changeLines has a line for each entity, and for each component that exists once in the world.
func changeLines(s *ui.Shell, changes []engine.Change) []string {
	var lines []string
	for i, change := range changes {
		text := changeText(change)
		switch {
		case change.Entity == donburi.Null:
			lines = append(lines, text)
		case i > 0 && changes[i-1].Entity == change.Entity:
			lines[len(lines)-1] += " " + text
		case change.Kind == engine.Spawned:
			lines = append(lines, s.Say("%s is new: %s", entityName(change.Entity), text))
		case change.Kind == engine.Despawned:
			lines = append(lines, s.Say("%s is gone: %s", entityName(change.Entity), text))
		default:
			lines = append(lines, entityName(change.Entity)+" "+text)
		}
	}
	return lines
}

// changeText writes a change as +Tag, −Tag or Name(before → after).
func changeText(change engine.Change) string {
	sign, value := "", change.Before+change.After
	switch {
	case change.Kind == engine.Added:
		sign = "+"
	case change.Kind == engine.Taken:
		sign = "−"
	case change.Kind == engine.Changed && value != "":
		value = change.Before + " → " + change.After
	}
	name := sign + strings.TrimSuffix(change.Component, "Data")
	if value == "" {
		return name
	}
	return name + "(" + value + ")"
}

func entityName(entity donburi.Entity) string { return fmt.Sprint("#", uint32(entity.Id())) }

func cellName(p view.Point) string {
	return fmt.Sprintf("%.3g,%.3g", float64(p.X)/view.Unit, float64(p.Y)/view.Unit)
}
