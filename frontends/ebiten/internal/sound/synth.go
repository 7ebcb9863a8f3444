package sound

import (
	"encoding/binary"
	"math"
	"math/rand/v2"
)

const (
	sampleRate = 44100
	highC      = 523.25 // Hz
	attack     = 0.003  // seconds; a sound that starts at once clicks
)

var pentatonic = [...]float64{0, 2, 4, 7, 9}

// samples returns a cue as mono, from -1 to 1.
func (c Cue) samples() (samples []float64) {
	rise := pentatonic[c.rise%len(pentatonic)] + 12*float64(c.rise/len(pentatonic))
	for _, n := range tunes[c.tune] {
		first := int(n.at * sampleRate)
		count := int(n.length * sampleRate)
		samples = append(samples, make([]float64, max(first+count-len(samples), 0))...)
		n.pitch += rise
		n.addTo(samples[first : first+count])
	}
	return samples
}

// addTo sounds like a wooden bar: a sine with overtones that fade before it does.
func (n note) addTo(samples []float64) {
	random := rand.New(rand.NewPCG(1, 2))
	step := 2 * math.Pi * highC * math.Exp2(n.pitch/12) / sampleRate
	bend := math.Exp2(n.glide / 12 / float64(len(samples)))
	var phase, hiss float64
	for i := range samples {
		left := 1 - float64(i)/float64(len(samples))
		phase += step
		step *= bend
		hiss += (random.Float64()*4 - 2 - hiss) * 0.25
		tone := 0.75*math.Sin(phase) + left*left*(0.2*math.Sin(2*phase)+0.08*left*math.Sin(4*phase))
		envelope := left * left * min(float64(i)/(attack*sampleRate), 1)
		samples[i] += (tone + (hiss-tone)*n.noise) * n.gain * envelope
	}
}

// pcm returns a cue as 16-bit stereo, which every device takes.
func (c Cue) pcm() (data []byte) {
	for _, sample := range c.samples() {
		value := uint16(int16(min(max(sample, -1), 1) * math.MaxInt16))
		data = binary.LittleEndian.AppendUint16(binary.LittleEndian.AppendUint16(data, value), value)
	}
	return data
}
