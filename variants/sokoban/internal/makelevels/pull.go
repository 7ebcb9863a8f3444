package main

// position is where the boxes are, and all the cells that the player can walk to among them.
type position struct{ boxes, player cells }

// pullBack returns the positions whose best solution takes exactly so many pushes, or failing
// that the furthest there are, with their pushes. It starts from every solved position and
// pulls boxes breadth first, so whatever it reaches can be solved, and no sooner.
func (r room) pullBack(pushes int) (furthest []position, depth int) {
	seen := map[position]bool{}
	for open := r.floor &^ r.goals; open != 0; {
		solved := position{r.goals, open.first().flood(open)}
		furthest = append(furthest, solved)
		seen[solved] = true
		open &^= solved.player
	}
	for ; depth < pushes; depth++ {
		var next []position
		for _, from := range furthest {
			r.pulls(from, func(to position) {
				if !seen[to] {
					next = append(next, to)
					seen[to] = true
				}
			})
		}
		if len(next) == 0 {
			break
		}
		furthest = next
	}
	return furthest, depth
}

// pulls visits each position that is one pull from another.
func (r room) pulls(from position, visit func(position)) {
	for way := range ways {
		// The player stands beside a box, and has room to step back from it.
		stands := from.boxes.shift(way) & from.player & from.player.shift(way+2)
		for stand := range stands.each() {
			boxes := from.boxes&^stand.shift(way+2) | stand
			visit(position{boxes, stand.shift(way).flood(r.floor &^ boxes)})
		}
	}
}

// distance returns the pushes that would bring each box to its nearest goal, if no other box
// were in the way and the player could get anywhere. A puzzle is the pushes beyond that.
func (r room) distance(boxes cells) (pushes int) {
	for near := r.goals; boxes&^near != 0; {
		pushes += (boxes &^ near).count()
		further := near
		for way := range ways {
			further |= near.shift(way) & r.floor & r.floor.shift(way+2)
		}
		near = further
	}
	return pushes
}
