package cli

import (
	"bufio"
	"encoding/json"
	"io"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
)

// The answers in original.jsonl are the 2019 program's; the rest come from a separate model of the rules.
func TestEveryCaseGetsItsExpectedAnswer(t *testing.T) {
	files, _ := filepath.Glob("testdata/cases/*.jsonl")
	checked := 0
	for _, file := range files {
		data, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		got := try(runCommand, "", file)
		cases, answers := json.NewDecoder(strings.NewReader(string(data))), json.NewDecoder(strings.NewReader(got.out))
		for ; cases.More(); checked++ {
			var c struct {
				Name   string
				Expect any
			}
			var answer any
			if cases.Decode(&c) != nil || answers.Decode(&answer) != nil || !reflect.DeepEqual(answer, c.Expect) {
				t.Fatalf("%s, %s:\n got %v\nwant %v\n%s", file, c.Name, answer, c.Expect, got.err)
			}
		}
	}
	if checked != 433 {
		t.Errorf("checked %d cases, want 433", checked)
	}
}

func TestBadScenarioIsNamedAndTheNextStillRuns(t *testing.T) {
	for line, cause := range map[string]string{
		`[1]`:                          "not a JSON object",
		`null`:                         "not a JSON object",
		`{"stage": 1} {}`:              "not a JSON object",
		`{"level": 1}`:                 "unknown key",
		`{"stage": 7}`:                 "from 1 to 6",
		`{"stage": 1.5}`:               "whole number",
		`{"score": -1}`:                "from 0",
		`{"board": ["2 + 2"]}`:         "row 1: a row has 5 cells",
		`{"board": ["64 . . . ."]}`:    "cannot be 64",
		`{"board": "2 . . . ."}`:       "list of strings",
		`{"pairs": "2+@4"}`:            "does not fit",
		`{"pairs": "0+@1"}`:            "cannot be 0",
		`{"pairs": "2*@1"}`:            "not a pair",
		`{"input": "jump"}`:            "unknown word",
		`{"input": "wait:0"}`:          "from 1 to 1000000",
		`{"input": "wait:1000001"}`:    "from 1 to 1000000",
		strings.Repeat("x", 4<<20+100): "limit of 4 MiB",
	} {
		got := try(runCommand, "\n"+line+"\n{}")
		answers := strings.Split(strings.TrimSpace(got.out), "\n")
		if got.status != 1 || len(answers) != 2 || !strings.HasPrefix(answers[0], `{"error":"line 2: `) ||
			!strings.Contains(answers[0], cause) || !strings.Contains(answers[1], "playing") ||
			!strings.Contains(got.err, cause) {
			t.Errorf("%.40s: got %+v, want %q", line, got, cause)
		}
	}
}

func TestScenarioFileAsSavedOnWindows(t *testing.T) {
	clean := try(runCommand, "{\"pairs\": \"2-@1\", \"input\": \"drop\"}\n{}\n")
	saved := try(runCommand, "\ufeff{\"Pairs\":\t\"2−@1\", \"input\": \"DROP\"}\r\n\r\n{}\r")
	if saved != clean || clean.status != 0 {
		t.Errorf("got %+v, want %+v", saved, clean)
	}
}

func TestEachLineIsAnsweredBeforeTheNextIsRead(t *testing.T) {
	in, ask := io.Pipe()
	replies, out := io.Pipe()
	defer ask.Close()
	go Main([]string{"run"}, Env{In: in, Out: out, Err: io.Discard})
	if _, err := io.WriteString(ask, `{"score": 7, "input": "wait:1000000"}`+"\n"); err != nil {
		t.Fatal(err)
	}
	if reply, _ := bufio.NewReader(replies).ReadString('\n'); !strings.Contains(reply, `"score":7`) {
		t.Errorf("got %q", reply)
	}
}
