//! Trains the network that reads digits: `train OUTPUT FOLDER...`, with one folder of fonts for each family.

#[path = "../../src/puzzles/tiles/scan/numbers/glyph.rs"]
#[expect(dead_code, reason = "only the reader looks for a place to cut")]
mod glyph;
#[path = "../../src/puzzles/tiles/scan/numbers/network.rs"]
mod network;
mod samples;

use std::error::Error;
use std::path::{Path, PathBuf};

use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use glyph::FEATURES;
use network::{CLASSES, HIDDEN, Network, STEP};
use samples::Master;

const SEED: u64 = 15;
const SAMPLES: usize = 300_000;
const EPOCHS: usize = 10;
/// The first step of gradient descent, which falls evenly to nothing.
const RATE: f32 = 0.012;
/// The share of each target that is spread over all classes, so that the network is never quite sure.
const SMOOTHING: f32 = 0.004;

type Sample = ([f32; FEATURES], usize);

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = std::env::args().skip(1);
    let output = arguments.next().ok_or("usage: train OUTPUT FOLDER...")?;
    let families = arguments.map(|folder| family(folder.as_ref())).collect::<Result<Vec<_>, _>>()?;
    let mut random = Pcg64::seed_from_u64(SEED);
    let mut samples: Vec<Sample> = Vec::new();
    while samples.len() < SAMPLES {
        let font =
            families.choose(&mut random).and_then(|fonts| fonts.choose(&mut random)).ok_or("no fonts")?;
        samples.extend(samples::sample(font, &mut random).map(|(glyph, class)| (glyph.features(), class)));
    }

    let mut network =
        Network::from_bytes(&std::array::from_fn(|_| random.random_range(-6..=6i8).cast_unsigned()));
    for epoch in 0..EPOCHS {
        samples.shuffle(&mut random);
        let rate = |index: usize| RATE * (1.0 - (epoch * SAMPLES + index) as f32 / (EPOCHS * SAMPLES) as f32);
        let cost: f32 =
            samples.iter().enumerate().map(|(index, sample)| learn(&mut network, sample, rate(index))).sum();
        println!("epoch {epoch}: mean cost {:.4}", cost / SAMPLES as f32);
    }
    let weights = network.first.as_flattened().iter().chain(network.second.as_flattened());
    let bytes: Vec<u8> = weights.map(|weight| ((weight / STEP).round() as i8).cast_unsigned()).collect();
    Ok(std::fs::write(output, bytes)?)
}

fn family(folder: &Path) -> Result<Vec<Vec<Master>>, Box<dyn Error>> {
    /// Fonts with these in their names have other signs in the digits' places, or only outlines.
    const NOT_DIGITS: [&str; 5] = ["D050000L", "StandardSymbols", "_I.", "_K.", "Initials"];
    let mut fonts = Vec::new();
    for path in files(folder)? {
        let name = path.to_string_lossy();
        if (name.ends_with(".ttf") || name.ends_with(".otf"))
            && !NOT_DIGITS.iter().any(|part| name.contains(part))
        {
            fonts.extend(Master::digits(&ab_glyph::FontVec::try_from_vec(std::fs::read(&path)?)?));
        }
    }
    Ok(fonts)
}

/// In order, and without links.
fn files(folder: &Path) -> std::io::Result<Vec<PathBuf>> {
    let mut found = Vec::new();
    for entry in std::fs::read_dir(folder)? {
        let entry = entry?;
        if entry.file_type()?.is_dir() {
            found.extend(files(&entry.path())?);
        } else if entry.file_type()?.is_file() {
            found.push(entry.path());
        }
    }
    found.sort();
    Ok(found)
}

/// One step of backpropagation. Gives the sample's cost before it.
fn learn(network: &mut Network, (features, class): &Sample, rate: f32) -> f32 {
    let hidden = network.hidden(features);
    let costs = network.costs(&hidden);
    let target = |index: usize| f32::from(index == *class) * (1.0 - SMOOTHING) + SMOOTHING / CLASSES as f32;
    let errors: [f32; CLASSES] = std::array::from_fn(|index| (-costs[index]).exp() - target(index));
    let blame =
        |unit: usize| network.second[unit].iter().zip(errors).map(|(weight, error)| weight * error).sum();
    let blames: [f32; HIDDEN] =
        std::array::from_fn(|unit| if hidden[unit] > 0.0 { blame(unit) } else { 0.0 });
    descend(&mut network.second, &hidden, errors.map(|error| error * rate));
    descend(&mut network.first, features, blames.map(|blame| blame * rate));
    costs[*class]
}

/// Keeps each weight within what a byte can store.
fn descend<const OUTPUTS: usize>(layer: &mut [[f32; OUTPUTS]], inputs: &[f32], steps: [f32; OUTPUTS]) {
    const MOST: f32 = 127.0 * STEP;
    for (weights, input) in layer.iter_mut().zip(inputs.iter().chain(&[1.0])).filter(|pair| *pair.1 != 0.0) {
        for (weight, step) in weights.iter_mut().zip(steps) {
            *weight = (*weight - step * input).clamp(-MOST, MOST);
        }
    }
}
