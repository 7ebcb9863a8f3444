package tour

import (
	"fmt"
	"slices"

	"puyo64/engine"
	"puyo64/internal/apptest"
	"puyo64/view"
)

// step is an item to choose, by its label, or else a key to press.
type step struct {
	label string
	key   engine.Key
}

// tourMenus opens whatever the menus lead to, and each title once.
func tourMenus(d *apptest.Driver, visit Stop) {
	d.Ticks(900)
	visit("home", d.Screen())
	seen := map[string]bool{nameOf(d.Screen()): true}
	for paths := pathsFrom(nil, d.Screen()); len(paths) > 0; paths = paths[1:] {
		follow(d, paths[0])
		name := nameOf(d.Screen())
		if seen[name] {
			continue
		}
		seen[name] = true
		visit(name, d.Screen())
		if d.PassBriefing() { // which is shown only once
			paths = append(paths, paths[0])
			continue
		}
		paths = append(paths, pathsFrom(paths[0], d.Screen())...)
		tourCards(d, visit)
	}
}

// nameOf tells two menus of one title apart by their first items, as a mode's own page and its records.
func nameOf(screen *view.Screen) string {
	name := fmt.Sprint("menu ", screen.Layout, " ", screen.Title)
	switch {
	case screen.Dialog != nil:
		name += "/" + screen.Dialog.Title
	case screen.Layout == view.List && len(screen.Menu.Items) > 0:
		name += "/" + screen.Menu.Items[0].Label
	}
	return name
}

// pathsFrom returns the ways on from a menu. On a trail or in a long list, the first few items stand for all.
func pathsFrom(path []step, screen *view.Screen) (paths [][]step) {
	const few, manyTiles, many = 2, 16, 24
	if screen.Dialog != nil || screen.Layout == view.Play {
		return nil
	}
	items := screen.Menu.Items
	for i, item := range items {
		isOneOfMany := item.Form == view.AsStop || item.Form == view.AsRow && len(items) > many ||
			item.Form == view.AsTile && len(items) > manyTiles
		if !item.Heading && !item.Adjustable && (i < few || !isOneOfMany) {
			paths = append(paths, append(slices.Clone(path), step{label: item.Label}))
		}
	}
	for _, hint := range screen.Keys {
		if hint.Role == view.OtherKey && hint.Press != "" {
			paths = append(paths, append(slices.Clone(path), step{key: engine.Key(hint.Press)}))
		}
	}
	return paths
}

// follow goes from the main menu along a path, as far as its items are still there.
func follow(d *apptest.Driver, path []step) {
	for d.Screen().Layout != view.Home || d.Screen().Dialog != nil {
		d.Tap(engine.KeyEsc)
	}
	for _, step := range path {
		if step.key != "" {
			d.Tap(step.key)
			continue
		}
		d.Choose(slices.IndexFunc(d.Screen().Menu.Items, func(item view.Item) bool { return item.Label == step.label }))
	}
}

// tourCards turns the cards of a screen that has them, until they come round.
func tourCards(d *apptest.Driver, visit Stop) {
	seen := map[string]bool{}
	for d.Screen().Layout == view.Lesson && !seen[d.Screen().Subtitle] {
		seen[d.Screen().Subtitle] = true
		visit("card "+d.Screen().Card.Title, d.Screen())
		d.Tap(engine.KeyRight)
	}
}
