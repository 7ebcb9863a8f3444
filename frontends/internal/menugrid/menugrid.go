// Package menugrid is what both frontends work out alike in laying out a menu.
package menugrid

import (
	"slices"

	"puyo64/view"
)

// Has reports whether any of a menu's items has one of some forms.
func Has(menu view.Menu, forms ...view.Form) bool {
	return slices.ContainsFunc(menu.Items, func(item view.Item) bool { return slices.Contains(forms, item.Form) })
}

// FirstRun returns the first item with the neighbours that may share its lines.
func FirstRun(items []view.Item) []view.Item {
	end := 1
	for end < len(items) && items[0].Form != view.AsRow && items[end].Form == items[0].Form {
		end++
	}
	return items[:end]
}

// Lines returns how many of so many tiles go in each line, with at most so many abreast.
// The lines that are one short come first, where their wider tiles stand out.
func Lines(count, abreast int) []int {
	lines := make([]int, (count+abreast-1)/abreast)
	for i := range lines {
		lines[i] = (count + i) / len(lines)
	}
	return lines
}

// Wind returns where a trail has its stop of an index. Its lines run from the left and from the right in turn.
func Wind(index, abreast int) (column, line int) {
	column, line = index%abreast, index/abreast
	if line%2 == 1 {
		column = abreast - 1 - column
	}
	return column, line
}

// StopsAbreast returns how many of a trail's stops go in a line: five, or six rather than leave one alone.
func StopsAbreast(count int) int {
	const usual = 5
	if count == usual+1 {
		return count
	}
	return usual
}
