// A hand, palm up: its bones, rounded out and blended. It ends in a woven cotton cuff, as a whole
// arm would lie across the pits.

struct Brush {
    // Pairs of ends, each a place, a height and a radius. The first pair is the forearm.
    bones: array<vec4f, 46>,
    // From the wrist, which is the origin, towards the fingers.
    way: vec2f,
    // From the elbow to the wrist.
    arm: vec2f,
    cuff: vec3f,
    // How far it is above the board.
    lift: f32,
    skin: vec3f,
}

const BLEND = 46.0;
const CUFF = 0.27;

fn shadow(at: vec2f) -> f32 {
    let cast_from = at + LAMP.xy * canvas.brush.lift;
    let hand = to_segment(facing(cast_from, canvas.brush.way), vec2f(0.3, -0.04), vec2f(0.62, 0.0)) - 0.26;
    let arm = to_segment(facing(cast_from, canvas.brush.arm), vec2f(-0.24, 0.0), vec2f(0.1, 0.0)) - 0.19;
    return 0.72 * ramp(0.12, -0.1, min(hand, arm));
}

fn weave(own: vec2f, back: f32) -> vec3f {
    let lozenge = abs(fract(own.y * 13.0) - 0.5) + abs(back - CUFF / 2.0) * 13.0;
    let band = mix(rgb(150.0, 36.0, 28.0), canvas.brush.cuff * 0.8, cover((lozenge - 0.42) / 18.0));
    let edged = mix(canvas.brush.cuff * 0.8, band, cover(abs(back - CUFF / 2.0) - 0.05));
    let cotton = rgb(226.0, 214.0, 190.0) * (0.95 + 0.1 * noise(own.y * 90.0, own.x * 14.0));
    return mix(cotton, edged, cover(abs(back - CUFF / 2.0) - 0.078));
}

fn paint(at: vec2f) -> vec4f {
    let on_arm = facing(at, canvas.brush.arm);
    let own = facing(at, canvas.brush.way);
    let shade = shadow(at);
    let is_on_hand = own.x > -0.3 && own.x < 1.12 && abs(own.y) < 0.56;
    if !is_on_hand && length(on_arm) > 0.6 {
        return vec4f(0.0, 0.0, 0.0, shade);
    }

    var gap = to_segment(on_arm, vec2f(-0.15, 0.0), vec2f(0.0)) - 0.14;
    var weight = select(1.0, 1e-30, is_on_hand);
    var leaning = vec3f(0.0, 0.0, weight);
    var highest = -9.0;
    var joint = 0.0;
    for (var index = 0; index < select(0, 46, is_on_hand); index += 2) {
        let a = canvas.brush.bones[index];
        let b = canvas.brush.bones[index + 1];
        let bone = mix(a, b, share_along(at, a.xy, b.xy));
        let aside = (at - bone.xy) / bone.w;
        let beyond = (length(aside) - 1.0) * bone.w;
        let bulge = sqrt(max(1.0 - dot(aside, aside), 0.0));
        let level = bone.z + 0.75 * bone.w * bulge - 5.0 * max(beyond, 0.0);
        let pull = exp(BLEND * max(level, -1.0));
        let tilt = (b.xy - a.xy) * (a.z - b.z) / max(dot(b.xy - a.xy, b.xy - a.xy), 0.012);
        gap = min(gap, beyond);
        weight += pull;
        leaning += pull * normalize(vec3f(aside * 0.85 + 0.3 * tilt * bulge, bulge + 0.22));
        // The fingers, which come last, are creased where they bend.
        joint += pull * f32(index >= 16) * bell(dot(at - a.xy, normalize(b.xy - a.xy + 1e-5)), 0.009) * bulge;
        highest = max(highest, level);
    }
    var normal = normalize(leaning);
    let fold = saturate((1.0 - length(leaning) / weight) * 2.6);

    // The palm is paler than the back, and has its lines.
    let inner = ramp(0.0, -0.05, gap) * ramp(-0.12, 0.12, own.x);
    let life_line = bell(distance(own, vec2f(0.2, -0.22)) - 0.19, 0.008) * ramp(0.06, 0.14, own.x);
    let heart_line = bell(distance(own, vec2f(0.85, -0.14)) - 0.46, 0.007) * ramp(-0.14, 0.0, own.y);
    let lines = max(max(life_line, heart_line) * inner * 0.7, joint / weight);
    var colour = canvas.brush.skin * mix(vec3f(1.0), vec3f(2.0, 2.4, 2.75), inner);
    colour *= (1.0 - max(fold, 0.5 * lines) * vec3f(0.55, 0.68, 0.7)) * (1.0 + 0.1 * noise(own.x * 16.0, own.y * 16.0));

    // The hollow of the palm sees less of the room.
    colour *= 1.0 - 0.45 * inner * ramp(0.1, -0.03, highest);

    let back = -on_arm.x - 0.11 + 0.9 * on_arm.y * on_arm.y;
    let half_width = 0.172 + 0.13 * back;
    let hem = to_box(vec2f(back - CUFF / 2.0, on_arm.y), vec2f(CUFF / 2.0, half_width), 0.04);
    let clothed = cover(hem);
    let round_arm = clamp(on_arm.y / half_width, -1.0, 1.0);
    let rolled = ramp(-0.035, 0.0, hem) * sign(CUFF / 2.0 - back);
    let slope = facing(vec2f(0.8 * rolled, round_arm), canvas.brush.arm * vec2f(1.0, -1.0));
    normal = mix(normal, normalize(vec3f(slope, sqrt(1.08 - round_arm * round_arm))), clothed);
    let cloth = weave(on_arm, back) * (1.0 - 0.5 * pow(round_arm * round_arm, 2.0));
    colour = mix(colour * (1.0 - 0.5 * ramp(-0.05, 0.0, back)), cloth, clothed);

    // Light that enters skin comes out red on its shaded side.
    let blood = colour * vec3f(0.22, 0.05, 0.02) * (1.0 - clothed) * saturate(1.0 - dot(normal, LAMP));
    let lit = develop(light(colour, normal, 0.92, 1.1, 0.28 * (1.0 - clothed)) + blood);
    let solid = max(cover(gap), clothed);
    let alpha = solid + shade * (1.0 - solid);
    return vec4f(lit * solid / max(alpha, 0.001), alpha);
}
