package store

import (
	"cmp"
	"errors"
	"time"

	"puyo64/internal/envelope"
)

// After the records are written they rest for a time that grows with their size, so that a run
// of short games costs a large file one write.
const (
	restPerByte = time.Microsecond
	longestRest = 10 * time.Second
)

// batch is one reading and writing of the records.
type batch struct {
	records Records
	replays map[string]bool // names of the replay files to remove, unless the records need them
	cleanup []func() error  // to run once the records are written
}

// commit writes changes for the [writer]. Only the records need the lock, and a finished game is
// safe in its save until they have it. So another copy that keeps the lock costs nothing.
func (s *Store) commit(changes []*change, urgent bool) (done []*change, err error) {
	unlock, lockErr := s.files.lock()
	if lockErr == nil {
		defer unlock()
	}
	done, toRecord, err := writeFiles(changes)
	due := len(toRecord) > 0 && (urgent || time.Now().After(s.recordsRestUntil))
	if due && !errors.Is(lockErr, errLockHeld) {
		recordsErr := lockErr
		if recordsErr == nil {
			recordsErr = s.commitRecords(toRecord)
		}
		if recordsErr == nil {
			done = append(done, toRecord...)
		}
		err = cmp.Or(err, recordsErr)
	}
	if err != nil && !s.failing {
		s.notices.add(cannotSave(err))
	}
	s.failing = err != nil
	return done, err
}

// writeFiles makes the changes that have a file of their own, and sets apart those of the records.
func writeFiles(changes []*change) (done, toRecord []*change, first error) {
	failed := map[string]bool{}
	for _, c := range changes {
		if failed[c.file] {
			continue
		}
		if c.record != nil {
			toRecord = append(toRecord, c)
			continue
		}
		err := c.write()
		if err != nil {
			failed[c.file] = true
			first = cmp.Or(first, err)
			continue
		}
		done = append(done, c)
	}
	return done, toRecord, first
}

// commitRecords works in an order that a crash can cut anywhere: nothing is removed until the
// records are written.
func (s *Store) commitRecords(changes []*change) error {
	records, err := s.readRecordsToChange()
	if errors.Is(err, envelope.ErrNewer) {
		return nil // finished games stay in their saves, for the newer version to record
	}
	if err != nil {
		return err
	}
	b := batch{records: records, replays: records.neededReplays()}
	for _, c := range changes {
		err := c.record(&b)
		if err != nil {
			return err
		}
	}
	size, err := s.writeRecords(&b.records)
	if err != nil {
		return err
	}
	s.recordsRestUntil = time.Now().Add(min(time.Duration(size)*restPerByte, longestRest))
	s.removeUnneededReplays(&b)
	for _, clean := range b.cleanup {
		err = cmp.Or(err, clean())
	}
	return err
}
