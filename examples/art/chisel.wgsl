// The drawing functions and colours that the map's motifs are made with.

// The colour and the height at this point so far.
var<private> pigment: vec3f;
var<private> level: f32;
// The size of the current motif, and the height that its next piece starts from.
var<private> scale: f32;
var<private> footing: f32;

// Lays a piece over what is there, with a rounded edge and a dark cut all round.
fn lay(gap: f32, colour: vec3f) {
    let inside = cover(gap * scale);
    pigment = mix(pigment * (1.0 - 0.5 * ramp(0.016, 0.0, gap * scale)), colour, inside);
    level = mix(level, footing + 0.011 * ramp(0.01, -0.028, gap * scale), inside);
    footing += 0.003;
}

// Paints without carving.
fn tint(gap: f32, colour: vec3f, strength: f32) {
    pigment = mix(pigment, colour, strength * cover(gap * scale));
}

fn to_oval(at: vec2f, x: f32, y: f32, width: f32, height: f32) -> f32 {
    let own = (at - vec2f(x, y)) / vec2f(width, height);
    return (length(own) - 1.0) * (length(own) + 1e-4) / (length(own / vec2f(width, height)) + 1e-4);
}

// A block that stands on (x, y).
fn to_block(at: vec2f, x: f32, y: f32, width: f32, height: f32) -> f32 {
    return to_box(at - vec2f(x, y + height / 2.0), vec2f(width, height / 2.0), 0.02);
}

fn to_stick(at: vec2f, x: f32, y: f32, end_x: f32, end_y: f32) -> f32 {
    return to_segment(at, vec2f(x, y), vec2f(end_x, end_y));
}

// The offset from the nearest of a row of places, `spacing` apart.
fn repeated(along: f32, spacing: f32) -> f32 {
    return along - spacing * round(along / spacing);
}

const TIMBER = vec3f(0.11, 0.044, 0.018);
const DOORWAY = vec3f(0.04, 0.022, 0.016);
const LIME = vec3f(0.92, 0.84, 0.68);
const MADDER = vec3f(0.42, 0.05, 0.025);
const STRAW = vec3f(0.76, 0.5, 0.13);
const INDIGO = vec3f(0.035, 0.06, 0.26);
const GRANITE = vec3f(0.29, 0.285, 0.285);
const LEAF = vec3f(0.065, 0.17, 0.04);
