#!/usr/bin/env bash
# Makes atlas.png from atlas.svg, and synthesises the sounds. The results are committed, so only someone
# changing them needs librsvg2-bin, imagemagick and sox.
set -euo pipefail
cd "$(dirname "$0")"

rsvg-convert atlas.svg | convert - -colorspace Gray -alpha off -depth 8 -strip -quality 90 atlas.png

# sound NAME EFFECT...
sound() {
    sox -R -D -n -r 44100 -c 1 -b 16 "sounds/$1.wav" "${@:2}"
}

sound open synth 0.045 sine 760-520 fade l 0.001 0.045 0.04 gain -9
sound spread synth 0.17 sine 380-840 fade q 0.004 0.17 0.15 gain -12
sound flag synth 0.08 triangle 880-1240 fade l 0.002 0.08 0.07 gain -11
sound unflag synth 0.08 triangle 900-620 fade l 0.002 0.08 0.07 gain -13
sound lose synth 0.6 brownnoise synth 0.6 sine mix 130-36 fade l 0.002 0.6 0.58 gain -2
sound win synth 0.6 sine 523.25 sine 659.26 sine 783.99 sine 1046.5 channels 4 fade l 0.004 0.6 0.58 \
    delay 0 0.08 0.16 0.24 remix - gain -1
