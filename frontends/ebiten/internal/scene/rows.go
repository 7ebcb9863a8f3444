package scene

// evenlyBroken breaks things into the fewest rows that a width allows, of about one length.
func evenlyBroken[T any](things []T, width float64, widthOf func([]T) float64) [][]T {
	rows := broken(things, width, widthOf)
	if len(rows) < 2 {
		return rows
	}
	for even := widthOf(things) / float64(len(rows)); even < width; even += 4 * gap {
		narrower := broken(things, even, widthOf)
		if len(narrower) == len(rows) {
			return narrower
		}
	}
	return rows
}

// broken fills each row with as many things as fit in a width, and at least one.
func broken[T any](things []T, width float64, widthOf func([]T) float64) (rows [][]T) {
	for len(things) > 0 {
		end := 1
		for end < len(things) && widthOf(things[:end+1]) <= width {
			end++
		}
		rows = append(rows, things[:end])
		things = things[end:]
	}
	return rows
}

// evenRows breaks things of one width into the fewest rows of at most so many, the shorter ones first.
func evenRows[T any](things []T, most int) (rows [][]T) {
	most = max(most, 1)
	count := (len(things) + most - 1) / most
	for row := range count {
		rows = append(rows, things[row*len(things)/count:(row+1)*len(things)/count])
	}
	return rows
}
