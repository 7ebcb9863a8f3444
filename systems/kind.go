package systems

import (
	"cmp"

	"github.com/yohamta/donburi"

	"puyo64/components"
	"puyo64/engine"
	"puyo64/view"
)

// Half is one of the two blocks of a pair, as it is dealt.
type Half uint8

// The halves. They index [components.Deal].Kinds.
const (
	NumberHalf Half = iota
	OperatorHalf
)

// Nature says what becomes of the number or the operator whose place a new kind of block takes.
type Nature uint8

// The natures.
const (
	Blank   Nature = iota // it is gone: the block joins nothing, and is swept as a dead one is
	Dormant               // it is kept, but is [components.Inert] until the kind is taken off
	Live                  // it is kept, and joins runs as usual
)

// Block describes a new kind of block, for [NewKind].
type Block struct {
	Name   string // for the inspector; no two kinds have the same
	Half   Half   // the half of a pair that it is dealt as
	Nature Nature
	// Tile is its picture. If the block keeps its number or operator, fields that are left out come from the usual
	// tile of that number or operator.
	Tile view.Tile
	// Parts are more components that each such block begins with.
	Parts []engine.Part
}

// Kind is a kind of block that can be dealt. It is also a tag, so w.All(kind) finds its blocks.
// The well, Next, the ghost and hints all draw it. Make it once, at package level.
type Kind struct {
	donburi.IComponentType
	block     Block
	lastDealt *donburi.ComponentType[int] // the serial of the last pair in which [DealEvery] put it
}

// NewKind returns the kind that a block describes.
func NewKind(block Block) *Kind {
	return &Kind{
		IComponentType: donburi.NewTag(block.Name),
		block:          block,
		lastDealt:      donburi.NewComponentType[int]().SetName(block.Name + " last dealt"),
	}
}

// KindOf returns the kind of a block, or nil for a usual one.
func KindOf(block *donburi.Entry) *Kind {
	for _, component := range block.Archetype().ComponentTypes() {
		kind, ok := component.(*Kind)
		if ok {
			return kind
		}
	}
	return nil
}

// KindIn returns the kind of one half of a deal, or nil for a usual one.
func KindIn(deal components.Deal, half Half) *Kind {
	kind, _ := deal.Kinds[half].(*Kind)
	return kind
}

// String returns the kind's name.
func (k *Kind) String() string { return k.block.Name }

// PutIn makes its half of a deal a block of this kind. It returns false if that half is taken.
func (k *Kind) PutIn(deal *components.Deal) bool {
	if deal.Kinds[k.block.Half] != nil {
		return false
	}
	deal.Kinds[k.block.Half] = k
	return true
}

// PutOn makes a usual block one of this kind.
func (k *Kind) PutOn(block *donburi.Entry) {
	block.AddComponent(k)
	switch k.block.Nature {
	case Blank:
		block.RemoveComponent(components.Value)
		block.RemoveComponent(components.Operator)
	case Dormant:
		block.AddComponent(components.Inert)
	}
	for _, part := range k.block.Parts {
		part(block)
	}
}

// TakeOff makes a block of this kind a usual one, which joins runs if it has a number or an operator.
func (k *Kind) TakeOff(block *donburi.Entry) {
	block.RemoveComponent(k)
	block.RemoveComponent(components.Inert)
}

// TakeOffAll is [Kind.TakeOff] for every such block, in the well and in the queue. It suits a plugin's Stop.
func (k *Kind) TakeOffAll(w *engine.World) {
	queue := *engine.The(w, components.Queue)
	for i := range queue {
		if KindIn(queue[i], k.block.Half) == k {
			queue[i].Kinds[k.block.Half] = nil
		}
	}
	for block := range w.All(k) {
		k.TakeOff(block)
	}
}

// Picture returns one block of this kind, for a plugin's Picture. Pass the tile of the usual block whose place
// it takes.
func (k *Kind) Picture(usual view.Tile) view.Picture {
	return view.Picture{Columns: 1, Rows: 1, Tiles: []view.Tile{k.Dress(usual)}}
}

// Dress returns the picture of a block of this kind, given that of the usual block in its place.
// A nil kind leaves the picture as it is.
func (k *Kind) Dress(usual view.Tile) view.Tile {
	if k == nil {
		return usual
	}
	if k.block.Nature == Blank {
		usual = view.Tile{At: usual.At, Shape: view.Dead}
	}
	own := k.block.Tile
	own.At = usual.At
	own.Shape = cmp.Or(own.Shape, usual.Shape)
	own.Hue = cmp.Or(own.Hue, usual.Hue)
	own.Label = cmp.Or(own.Label, usual.Label)
	return own
}

// joins reports whether a block of the kind, which may be nil, takes part in runs when it arrives.
func (k *Kind) joins() bool { return k == nil || k.block.Nature == Live }
