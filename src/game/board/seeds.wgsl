// The seeds: polished nickernuts. Each row is one seed, and each column turns it a little further.

struct Brush {
    // The side of the square that each lies in.
    cell: f32,
    radius: f32,
}

fn paint(at: vec2f) -> vec4f {
    let on_sheet = (vec2f(at.x, -at.y) + canvas.reach) / canvas.brush.cell;
    let look = floor(on_sheet.y);
    let angle = floor(on_sheet.x) * TAU * canvas.brush.cell / (2.0 * canvas.reach.x);
    let way = vec2f(cos(angle), sin(angle));
    let own = facing((fract(on_sheet) - 0.5) * vec2f(1.0, -1.0), way) * canvas.brush.cell / canvas.brush.radius;

    let width = (0.88 + 0.08 * speck(vec2f(look, 1.0))) * (1.0 + 0.11 * own.x);
    let on_ball = own / vec2f(1.12, width);
    let outwards = length(on_ball);
    let bulge = sqrt(max(1.0 - outwards * outwards, 0.002));
    let normal = normalize(vec3f(facing(on_ball, vec2f(way.x, -way.y)), bulge));

    var tones = array(
        rgb(236.0, 226.0, 200.0), rgb(172.0, 194.0, 174.0), rgb(222.0, 196.0, 148.0), rgb(206.0, 210.0, 204.0),
        rgb(242.0, 234.0, 216.0), rgb(152.0, 176.0, 160.0), rgb(214.0, 204.0, 170.0), rgb(190.0, 204.0, 184.0),
    );
    // A nickernut is ringed with hairline cracks round its scar.
    let latitude = acos(clamp(on_ball.x, -1.0, 1.0));
    let rings = noise(latitude * 9.0 + look * 17.0, own.y * 1.3);
    let clouds = noise(own.x * 1.7 + look * 31.0, own.y * 1.7);
    let scar = ramp(0.24, 0.06, distance(own, vec2f(-0.8, 0.08))) * speck(vec2f(look, 2.0));
    let colour = tones[i32(look) % 8] * (0.94 + 0.2 * rings + 0.24 * clouds) * (1.0 - scar * vec3f(0.5, 0.62, 0.7));

    let from_wood = saturate(-dot(normal.xy, LAMP.xy)) * vec3f(0.2, 0.1, 0.04);
    let lit = light(colour, normal, 1.0, 0.45 + 0.55 * bulge, 1.25) + colour * from_wood;
    return vec4f(develop(lit), cover((outwards - 1.0) * canvas.brush.radius));
}
