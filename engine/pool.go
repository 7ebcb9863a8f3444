package engine

import "slices"

// FillPool returns a [Setup].Pool as a session and a file hold it. It is nil unless the mode
// DrawsFromStock, and is then all of the stock if none was given. Its error is an [*UnknownTwistError].
func (m *Mode) FillPool(ids []string) ([]string, error) {
	if !m.DrawsFromStock {
		return nil, nil
	}
	if len(ids) == 0 {
		ids = nil
		for _, p := range m.plugins.stocked {
			ids = append(ids, p.ID)
		}
	}
	for _, id := range ids {
		if findPlugin(m.plugins.stocked, id) == nil {
			return nil, m.unknownTwist(id)
		}
	}
	return slices.Compact(slices.Sorted(slices.Values(ids))), nil
}

// limitedTo returns the plugins with only those of a pool in stock. A nil pool limits nothing.
func (m modePlugins) limitedTo(pool []string) modePlugins {
	if pool != nil {
		m.stocked = slices.DeleteFunc(slices.Clone(m.stocked), func(p *Plugin) bool { return !slices.Contains(pool, p.ID) })
	}
	return m
}
