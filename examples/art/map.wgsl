// The journey's map: a long panel, carved in low relief and painted, with the road and its stops cut into it.
// It follows the game's `road.wgsl`, and paints one strip of the panel at a time.

const FRAME = 0.17;
// How far the scenery's shadows reach.
const STRIDE = 0.016;

fn to_edge(at: vec2f) -> f32 {
    return to_box(at, canvas.brush.reach - 0.005, 0.36);
}

// The border's chip carving runs along each side, and stops short of the corners.
fn border(at: vec2f) -> f32 {
    let room = canvas.brush.reach - abs(at);
    let along = select(vec2f(at.x, canvas.brush.reach.x), vec2f(at.y, canvas.brush.reach.y), room.x < room.y) * 9.0;
    return chips(vec2f(along.x, (-to_edge(at) - 0.06) / 0.085)) * step(abs(along.x), floor(along.y - 2.5));
}

// The height of all that is not scenery: the frame, the road and the bowls.
fn joinery(at: vec2f, middle: vec2f, near: Near) -> f32 {
    let edge = to_edge(at);
    let rounding = saturate(1.0 + edge / 0.07) * 0.98;
    let frame = 0.07 * sqrt(1.0 - rounding * rounding) + 0.025 * ramp(-FRAME, 0.025 - FRAME, edge) - 0.026 * border(at);
    return frame + road_height(at, middle, near);
}

// The scenery at a point: its paint, how steeply it rises towards the lamp, and how much of the lamp it sees.
struct Relief {
    colour: vec3f,
    rise: f32,
    sun: f32,
}

fn relief(at: vec2f) -> Relief {
    let on_chart = vec2f(canvas.brush.reach.x + at.x, TOP + canvas.brush.reach.y - at.y);
    let lampwards = normalize(LAMP.xy) * vec2f(1.0, -1.0);
    find_motifs(on_chart);
    // The land is sampled a step towards the lamp, and then here. In a loop, `carve_land` is
    // compiled only once. The test is at the end, as a software renderer runs the whole body once
    // more after a test at the start.
    var levels = vec2f(0.0);
    var stride = STRIDE;
    loop {
        carve_land(on_chart + lampwards * stride);
        levels = vec2f(level, levels.x);
        if stride == 0.0 {
            break;
        }
        stride = 0.0;
    }
    let rise = (levels.y - levels.x) / STRIDE;
    return Relief(pigment, clamp(rise, -0.8, 0.6), ramp(1.5, 0.5, rise));
}

// The paint is thin enough for the grain to show. It is patchy, and has worn off the edges that stand proud.
fn aged(scenery: Relief, at: vec2f, figure: vec3f) -> vec3f {
    let patches = noise(at.x * 7.0, at.y * 3.0);
    let wear = 0.1 + 0.1 * patches + 0.25 * ramp(-0.3, -0.8, scenery.rise);
    let colour = mix(scenery.colour, rgb(190.0, 142.0, 90.0) * min(4.0 * scenery.colour.g + 0.06, 1.0), wear);
    return colour * mix(vec3f(1.0), figure, 0.62) * (0.76 + 0.1 * patches) * (1.0 - 0.075 * at.x * at.x);
}

fn paint(on_strip: vec2f) -> vec4f {
    let at = on_strip + vec2f(0.0, canvas.brush.rise);
    let edge = to_edge(at);
    let near = find_road(at);
    let scenery = relief(at);
    let from_stop = distance(at, near.stop);
    let tone = max(grain(vec3f(at.y * 0.8, at.x, 0.12 * min(from_stop - BOWL, 0.0))), 0.05);
    let figure = pow(vec3f(tone), vec3f(0.9, 1.08, 1.2));

    // The road and the bowls are left bare.
    let to_bare = min(to_road(at, near) - 0.072, from_stop - BOWL - 0.055);
    var colour = aged(scenery, at, figure) * (1.0 - 0.65 * ramp(0.03, -0.005, to_bare));
    colour = mix(colour, rgb(186.0, 138.0, 88.0) * figure, cover(to_bare));
    colour *= mix(vec3f(1.0), vec3f(0.26, 0.19, 0.16), ramp(BOWL + 0.005, BOWL - 0.03, from_stop));
    colour *= 1.0 - 0.88 * cover(to_groove(at, at, near)) * outside_bowl(at, near);

    let framed = cover(-edge - FRAME);
    colour *= 1.0 - 0.55 * ramp(-FRAME - 0.04, -FRAME, edge);
    colour = mix(colour, rgb(100.0, 55.0, 35.0) * figure * (1.0 - 0.5 * ramp(0.0, 0.5, border(at))), framed);

    let painted = (1.0 - framed) * (1.0 - cover(to_bare));
    let step_size = vec2f(0.7 * canvas.pixel, 0.0);
    let slope = vec2f(joinery(at + step_size, at, near), joinery(at + step_size.yx, at, near)) - joinery(at, at, near);
    let normal = normalize(vec3f(-slope / step_size.x - painted * scenery.rise * normalize(LAMP.xy), 1.0));
    let under_frame = ramp(-FRAME - 0.04, 0.02 - FRAME, to_edge(at + LAMP.xy * 0.07)) * (1.0 - framed);
    let under_rim = ramp(-0.05, 0.03, distance(at + LAMP.xy * 0.12, near.stop) - BOWL) * cover(from_stop - BOWL);
    let sun = mix(1.0, scenery.sun, painted) * (1.0 - 0.8 * max(under_frame, under_rim));
    let gloss = mix(0.4 * tone, 0.1, painted);
    return vec4f(develop(light(colour, normal, sun, 1.0, gloss)), cover(edge));
}
