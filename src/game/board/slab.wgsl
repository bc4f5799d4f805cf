// The slab: two woods, twenty bowls, the route as a groove with brass arrows, and a chip-carved border.

struct Brush {
    // The pits and then the barns: a centre, and in z 1 for the near player's or 0.
    bowls: array<vec4f, 20>,
    // The route's straight pieces, each from one point to another.
    wires: array<vec4f, 50>,
    // A place and a direction.
    arrows: array<vec4f, 18>,
    reach: vec2f,
    barn_reach: vec2f,
    pit_radius: f32,
    // 1 for the picture of the bowls alone, each under a light of its own.
    glow: f32,
    // 0 two woods, 1 driftwood and blue paint, 2 red and black clay, 3 granite and basalt.
    timber: u32,
}

const DEPTH = 0.27;

// What lies nearest to a point. It is found once, and serves for the heights all round it.
struct Near {
    bowl: vec2f,
    bowl_reach: vec2f,
    wire: vec4f,
    arrow: vec4f,
    // How far into the light wood, negative in the dark.
    half: f32,
}

// Along the slab and across it, whichever way it stands.
fn lengthwise(at: vec2f) -> vec2f {
    return select(at, at.yx, canvas.brush.reach.y > canvas.brush.reach.x);
}

fn nearest_bowl(at: vec2f) -> Near {
    var near: Near;
    var least = 9.0;
    var pull = vec2f(1e-20);
    for (var index = 0; index < 20; index++) {
        let bowl = canvas.brush.bowls[index];
        let reach = select(vec2f(canvas.brush.pit_radius), canvas.brush.barn_reach, index >= 18);
        let gap = to_box(at - bowl.xy, reach, min(reach.x, reach.y));
        // The seam hugs the middle row, which leaves room for the route beside it.
        let inset = select(0.0, 0.15, index < 18 && abs(lengthwise(bowl.xy).y) < 0.5);
        pull += exp(-7.0 * (gap + inset)) * vec2f(bowl.z, 1.0 - bowl.z);
        if gap < least {
            least = gap;
            near.bowl = bowl.xy;
            near.bowl_reach = reach;
        }
    }
    near.half = log(pull.x / pull.y) / 13.0;
    return near;
}

fn find_route(at: vec2f, near: ptr<function, Near>) {
    var least = vec2f(9.0);
    for (var index = 0; index < 50; index++) {
        let wire = canvas.brush.wires[index];
        let arrow = canvas.brush.arrows[min(index, 17)];
        let gaps = vec2f(to_segment(at, wire.xy, wire.zw), distance(at, arrow.xy));
        (*near).wire = select((*near).wire, wire, gaps.x < least.x);
        (*near).arrow = select((*near).arrow, arrow, gaps.y < least.y);
        least = min(least, gaps);
    }
}

fn to_edge(at: vec2f) -> f32 {
    let own = lengthwise(at);
    let bow = 0.035 * own.x * own.x / 16.0 * abs(own.y);
    return to_box(at, canvas.brush.reach, 0.78) + bow;
}

fn to_rim(at: vec2f, near: Near) -> f32 {
    let by_hand = 0.005 * sin(at.x * 5.3 + at.y * 2.2) * sin(at.y * 6.1 - at.x * 1.7);
    return to_box(at - near.bowl, near.bowl_reach, min(near.bowl_reach.x, near.bowl_reach.y)) + by_hand;
}

// The depth of a bowl, from 0 on the flat to 1 at its bottom, over a worn lip.
fn bowl_depth(at: vec2f, near: Near) -> f32 {
    let outwards = 1.0 + to_rim(at, near) / min(near.bowl_reach.x, near.bowl_reach.y);
    let inside = 1.0 - outwards * outwards;
    let softened = (inside + sqrt(inside * inside + 0.004)) / 2.0;
    return softened * (1.45 - 0.45 * softened);
}

fn to_wire(at: vec2f, near: Near) -> f32 {
    return max(to_segment(at, near.wire.xy, near.wire.zw), 0.5 * (0.035 - to_rim(at, near)));
}

fn to_arrow(at: vec2f, near: Near) -> f32 {
    let own = facing(at - near.arrow.xy, near.arrow.zw);
    return max((own.x - 0.08) * 0.56 + abs(own.y) * 0.83, -own.x - 0.032 - abs(own.y) * 0.42);
}

fn border(at: vec2f) -> f32 {
    let own = lengthwise(at);
    let row = chips(vec2f(own.x * 6.5, (-to_edge(at) - 0.15) / 0.115));
    return row * step(abs(own.x), 20.0 / 6.5);
}

fn height(at: vec2f, near: Near) -> f32 {
    let edge = to_edge(at);
    let rounding = saturate(1.0 + edge / 0.14) * 0.985;
    let own = lengthwise(at);
    let sunk = bowl_depth(at, near);
    let adze = abs(noise(own.x * 6.0 + own.y * 2.0, own.y * 9.0 - own.x * 2.0));
    let wood = 0.17 * sqrt(1.0 - rounding * rounding) - 0.17 - DEPTH * sunk
        + 0.011 * bell(to_rim(at, near) - 0.035, 0.04) + 0.006 * adze * (0.25 + sunk)
        - 0.03 * border(at);
    let wire = to_wire(at, near);
    let channel = -0.034 * ramp(0.046, -0.004, wire);
    let arrow = to_arrow(at, near);
    return wood + mix(channel, 0.008 - 0.55 * arrow, ramp(0.006, -0.002, arrow));
}

// How much of the lamp is seen over the bowl's rim.
fn sunlight(at: vec2f, near: Near) -> f32 {
    let floor_depth = bowl_depth(at, near);
    var sun = 1.0;
    for (var index = 1; index <= 6; index++) {
        let way = 0.012 * f32(index * index);
        let clearance = way * LAMP.z + DEPTH * (bowl_depth(at + LAMP.xy * way, near) - floor_depth);
        sun = min(sun, saturate(0.42 + 1.7 * clearance / way));
    }
    return sun * sun * (3.0 - 2.0 * sun);
}

fn top(at: vec2f, bowl: Near) -> vec3f {
    var near = bowl;
    near.wire = vec4f(9.0);
    near.arrow = vec4f(9.0, 9.0, 1.0, 0.0);
    let rim = to_rim(at, near);
    if rim > -0.06 {
        find_route(at, &near);
    }
    let sample_step = vec2f(0.7 * canvas.pixel, 0.0);
    let level = height(at, near);
    let slope = vec2f(height(at + sample_step, near), height(at + sample_step.yx, near)) - level;
    let normal = normalize(vec3f(-slope, sample_step.x));
    let sunk = bowl_depth(at, near);
    let pale = cover(-near.half);

    let surface = surface_at(at, near, level, pale, rim);
    var colour = surface.colour;
    // Hands have oiled the bowls, and rubbed their lips pale.
    colour *= mix(vec3f(1.0), mix(vec3f(0.66, 0.6, 0.58), surface.stain, pale), ramp(0.0, 0.45, sunk));
    colour *= 1.0 + 0.3 * bell(rim - 0.02, 0.03);
    colour *= 1.0 - 0.55 * bell(near.half, 0.008) - 0.5 * ramp(0.0, 0.5, border(at));

    let wire = to_wire(at, near);
    let arrow = to_arrow(at, near);
    let groove = max(ramp(0.03, 0.012, wire), ramp(0.02, 0.008, to_arrow(at + LAMP.xy * 0.008, near)));
    colour *= 1.0 - 0.84 * groove;
    let brass = max(cover(arrow), 0.5 * cover(wire - 0.006));
    colour = mix(colour, surface.inlay * (1.0 + 0.7 * cover(arrow)), brass);

    let gloss = mix(saturate(0.62 * surface.tone - 0.1 + 0.3 * bell(rim, 0.05)), 1.0, brass);
    var lit = light(colour, normal, sunlight(at, near), 1.0 - 0.42 * ramp(0.0, 0.7, sunk), gloss);
    // The light gathers on the lip and leaves the floor dark, so that the seeds still stand out.
    let wall = bell(rim + 0.02, 0.07) * mix(5.0, 2.6, pale) + ramp(0.0, 0.6, sunk) * mix(1.1, 0.2, pale);
    let lip = bell(rim - 0.002, 0.014) * vec3f(1.9, 1.7, 1.2) + bell(rim + 0.02, 0.045) * vec3f(0.3, 0.21, 0.08);
    // Wood warms the light by itself. On grey or blue it would look like no light at all.
    let warmed = select(dot(colour, vec3f(0.33)) * vec3f(3.4, 1.7, 0.3), colour, canvas.brush.timber == 0u);
    lit += canvas.brush.glow * (warmed * wall * vec3f(1.0, 0.95, 0.75) + lip) * (1.0 - groove);
    // On pale wood the light needs a dark edge to be seen against.
    lit *= 1.0 - 0.85 * canvas.brush.glow * pale * bell(rim - 0.04, 0.018);
    let from_lamp = (at - vec2f(-0.7, 0.5)) / 4.6;
    return develop(lit * (1.1 - 0.3 * dot(from_lamp, from_lamp)));
}

fn paint(at: vec2f) -> vec4f {
    let edge = to_edge(at);
    let near = nearest_bowl(at);
    let solid = select(cover(edge), ramp(0.075, 0.03, to_rim(at, near)), canvas.brush.glow > 0.0);
    var colour = rgb(150.0, 100.0, 55.0);
    if solid > 0.0 {
        colour = top(at, near);
    }
    if canvas.brush.glow > 0.0 {
        return vec4f(colour, solid);
    }
    let flank = to_edge(at + vec2f(0.0, 0.065));
    let side = side_colour(cover(-near.half)) * (0.35 - 10.0 * min(flank, 0.0));
    let soft = ramp(0.24, -0.2, to_edge(at + vec2f(-0.1, 0.19)));
    let shadow = 1.0 - (1.0 - 0.85 * soft) * (1.0 - 0.7 * ramp(0.08, -0.02, flank));
    let alpha = max(max(solid, cover(flank)), shadow);
    return vec4f(mix(side * cover(flank), colour, solid) / max(alpha, 0.001), alpha);
}
