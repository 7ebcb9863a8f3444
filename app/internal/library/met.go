package library

import "puyo64/engine"

// Met returns the plugins that the player has been shown, in any recorded game or in a saved one of a mode.
func (l *Library) Met(entry *Entry) engine.IDs {
	met := l.Store.Records().Met
	for _, save := range l.SavesOf(entry) {
		met = met.Union(save.Trace.Met)
	}
	return met
}
