package sshd

import "sync"

// seats counts the games that are running, in all and for each address.
type seats struct {
	most, mostPerAddress int

	mutex     sync.Mutex
	taken     int
	byAddress map[string]int
}

// take gives an address a seat, or says why there is none for it.
func (s *seats) take(address string) error {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	switch {
	case s.taken >= s.most:
		return errFull
	case s.byAddress[address] >= s.mostPerAddress:
		return errCrowded
	}
	s.taken++
	s.byAddress[address]++
	return nil
}

func (s *seats) free(address string) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.taken--
	s.byAddress[address]--
	if s.byAddress[address] == 0 {
		delete(s.byAddress, address)
	}
}
