// Blocks, water, clouds and the sky. One of SOLID, CUT_OUT, WATER, CLOUDS and SKY is defined.

#import bevy_pbr::{
    mesh_functions,
    mesh_view_bindings::{globals, view},
}

struct Air {
    toward_sun: vec3<f32>,
    stars: f32,
    toward_light: vec3<f32>,
    submerged: f32,
    sunlight: vec3<f32>,
    fog_start: f32,
    sky_light: vec3<f32>,
    fog_end: f32,
    ground_light: vec3<f32>,
    fog_curve: f32,
    zenith: vec3<f32>,
    buried: f32,
    horizon: vec3<f32>,
    glow: vec3<f32>,
    cloud: vec3<f32>,
    lantern: vec3<f32>,
    shadow_corner: vec2<f32>,
}

@group(#{MATERIAL_BIND_GROUP}) @binding(0) var<uniform> air: Air;
@group(#{MATERIAL_BIND_GROUP}) @binding(1) var tiles: texture_2d_array<f32>;
@group(#{MATERIAL_BIND_GROUP}) @binding(2) var tile_sampler: sampler;
@group(#{MATERIAL_BIND_GROUP}) @binding(3) var shadows: texture_2d<f32>;
@group(#{MATERIAL_BIND_GROUP}) @binding(4) var shadow_sampler: sampler;

const TILE = 16.0;
const SHADOW_MAP = 256.0;
const BLOCK = 0u;
const PLANT = 1u;
const TORCH = 2u;
const CLOUD = 3u;
const TORCHLIGHT = vec3(1.45, 0.92, 0.46);
// No place is darker, so that a cave can be played on a phone by day.
const GLOOM = vec3(0.034, 0.036, 0.048);
const LANTERN_REACH = 15.0;
// Outer edges catch the light. Without that, steps that lead down cannot be told from a lawn.
const BRINK = vec3(1.4, 1.24, 1.12);
const MOTTLE = 0.09;

fn hash(cell: vec3<f32>) -> vec3<f32> {
    var mixed = fract(cell * vec3(0.1031, 0.1030, 0.0973));
    mixed += dot(mixed, mixed.yxz + 33.33);
    return fract((mixed.xxy + mixed.yxx) * mixed.zyx);
}

// Also the colour of the fog in that direction, so that the edge of the view cannot be seen.
fn sky_color(way: vec3<f32>) -> vec3<f32> {
    let low = 1.0 - saturate(way.y);
    let haze = low * low * low * low * low;
    let sunward = 0.5 + 0.5 * dot(way, air.toward_sun);
    let glow = sunward * sunward * sunward * (0.15 + 0.85 * haze);
    return mix(air.zenith, air.horizon, haze) + air.glow * glow;
}

// Light passes through a cloud, so it is bright on every side.
fn cloud_light(normal: vec3<f32>) -> vec3<f32> {
    let shade = saturate(0.55 + 0.55 * normal.y - 0.4 * normal.x);
    return air.cloud * mix(vec3(0.80, 0.86, 0.96), vec3(1.0), shade);
}

#ifdef SKY

struct Dome {
    @builtin(position) clip_position: vec4<f32>,
    @location(0) way: vec3<f32>,
}

@vertex
fn vertex(@location(0) way: vec3<f32>) -> Dome {
    let clip = view.clip_from_world * vec4(way, 0.0);
    return Dome(vec4(clip.xy, clip.w * 1e-7, clip.w), way);
}

@fragment
fn fragment(in: Dome) -> @location(0) vec4<f32> {
    let way = normalize(in.way);
    var color = sky_color(way);
    // The sun, the moon opposite it and the stars turn together.
    let across = normalize(cross(air.toward_sun, vec3(0.0, 0.436, -0.9)));
    let turned = way * mat3x3(across, cross(across, air.toward_sun), air.toward_sun);
    let on_disc = turned.xy / max(abs(turned.z), 0.001);
    let square = max(abs(on_disc.x), abs(on_disc.y));
    let clear = smoothstep(-0.01, 0.07, way.y) * (1.0 - air.submerged);
    let halo = 1.0 / (1.0 + 90.0 * dot(on_disc, on_disc));
    if turned.z > 0.0 {
        let warm = mix(vec3(1.0, 0.5, 0.16), vec3(1.0, 0.88, 0.45), saturate(3.0 * air.toward_sun.y));
        color += warm * (0.45 * halo * clear);
        color = mix(color, warm * 1.1, clear * (0.3 * step(square, 0.078) + 0.7 * step(square, 0.06)));
        color = mix(color, warm + 0.6, clear * step(square, 0.046));
    } else if square < 0.05 {
        let crater = step(0.68, hash(vec3(floor(on_disc * 80.0) + 9.0, 3.0)).x);
        color = mix(color, vec3(0.82, 0.86, 0.95) - 0.3 * crater, clear * (0.25 + 0.75 * air.stars));
    } else {
        color += vec3(0.03, 0.04, 0.07) * (halo * clear * air.stars);
    }
    if air.stars > 0.0 && square > 0.08 {
        let on_cube = turned / max(abs(turned.x), max(abs(turned.y), abs(turned.z))) * 60.0;
        let roll = hash(round(on_cube) + 100.0);
        let off = abs(on_cube - round(on_cube));
        let spot = saturate(9.0 * (0.14 + 0.1 * roll.y - max(off.x, max(off.y, off.z))));
        let twinkle = 0.8 + 0.2 * sin(globals.time * 3.0 + 40.0 * roll.z);
        let star = step(0.95, roll.x) * spot * twinkle * (0.25 + 0.75 * roll.z);
        color += vec3(0.85, 0.9, 1.0) * (star * air.stars * clear * smoothstep(0.03, 0.3, way.y));
    }
    return vec4(color * (1.0 - air.buried * (1.0 - smoothstep(0.4, 0.8, way.y))), 1.0);
}

#else ifdef CLOUDS

struct Puff {
    @builtin(position) clip_position: vec4<f32>,
    @location(0) color: vec3<f32>,
    @location(1) from_camera: vec3<f32>,
}

@vertex
fn vertex(
    @builtin(instance_index) instance: u32,
    @location(0) place: vec3<f32>,
    @location(1) normal: vec3<f32>,
) -> Puff {
    let position = mesh_functions::get_world_from_local(instance) * vec4(place, 1.0);
    let from_camera = position.xyz - view.world_position;
    let color = mix(cloud_light(normal), sky_color(normalize(from_camera)), 0.15);
    return Puff(view.clip_from_world * position, color, from_camera);
}

@fragment
fn fragment(in: Puff) -> @location(0) vec4<f32> {
    let near = 1.0 - smoothstep(170.0, 370.0, length(in.from_camera.xz));
    return vec4(in.color, near * (1.0 - air.submerged));
}

#else

struct Shaded {
    uv: vec2<f32>,
    from_camera: vec3<f32>,
    // Of the sky and of torches, from 0 to 1.
    levels: vec2<f32>,
    // Below 1 in a nook, and above it on a brink.
    openness: f32,
    fog_color: vec3<f32>,
    normal: vec3<f32>,
    // The tile, the style, whether it is mirrored, and its plane in the column.
    look: vec4<u32>,
    ambient: vec3<f32>,
}

// A tiled renderer stores these for every triangle in view, so they are few.
struct Passed {
    @builtin(position) clip_position: vec4<f32>,
    @location(0) @interpolate(perspective, centroid) uv_and_levels: vec4<f32>,
    @location(1) @interpolate(perspective, centroid) way_and_openness: vec4<f32>,
    @location(2) fog_color: vec3<f32>,
    @location(3) @interpolate(flat) ambient_and_look: vec4<u32>,
}

fn normal_of(side: u32) -> vec3<f32> {
    return (1.0 - 2.0 * f32(side & 1u)) * vec3<f32>(vec3(side >> 1u) == vec3(0u, 1u, 2u));
}

fn send(out: Shaded, side: u32, position: vec3<f32>) -> Passed {
    let look = out.look.x | (out.look.y << 8u) | (out.look.z << 10u) | (out.look.w << 11u) | (side << 19u);
    return Passed(
        view.clip_from_world * vec4(position, 1.0),
        vec4(out.uv, out.levels),
        vec4(out.from_camera, out.openness),
        out.fog_color,
        vec4(bitcast<vec3<u32>>(out.ambient), look),
    );
}

fn receive(passed: Passed) -> Shaded {
    let look = passed.ambient_and_look.w;
    return Shaded(
        passed.uv_and_levels.xy,
        passed.way_and_openness.xyz,
        passed.uv_and_levels.zw,
        passed.way_and_openness.w,
        passed.fog_color,
        normal_of(look >> 19u),
        (vec4(look) >> vec4(0u, 8u, 10u, 11u)) & vec4(255u, 3u, 1u, 255u),
        bitcast<vec3<f32>>(passed.ambient_and_look.xyz),
    );
}

// `mesher/vertices.rs` describes the two words.
@vertex
fn vertex(@builtin(instance_index) instance: u32, @location(0) words: vec2<u32>) -> Passed {
    let local = vec3<f32>(vec3(words.x & 1023u, words.x >> 20u, (words.x >> 10u) & 1023u)) / 16.0 - 1.0;
    let side = (words.y >> 15u) & 7u;
    let index = (words.y >> 18u) & 3u;
    let style = (words.y >> 28u) & 3u;
    let normal = normal_of(side);
    let right = vec3(abs(normal.y) + normal.z, 0.0, -normal.x);
    let up = cross(normal, right);
    let corner = vec2(f32(index == 1u || index == 2u), f32(index >= 2u));
    var position = mesh_functions::get_world_from_local(instance)[3].xyz + local;

    var out: Shaded;
    let outward = 2.0 * corner - 1.0;
    out.uv = (vec2(dot(local, right), dot(local, up)) - 0.002 * outward) * vec2(1.0, -1.0);
    let occlusion = f32((words.y >> 12u) & 3u);
    out.openness = 1.0 - occlusion * (0.36 - 0.049 * occlusion);
    if (words.y & 0x4000u) != 0u {
        out.openness = BRINK.g;
    }
#ifdef SOLID
    // Merged quads meet in T-junctions, where the sky would sparkle through. They overlap a little.
    position += (right * outward.x + up * outward.y) * (0.00012 * distance(position, view.world_position));
#endif
#ifdef CUT_OUT
    if style != BLOCK {
        out.uv = mix(vec2(0.001, 0.999), vec2(0.999, 0.001), corner);
    }
    if style == TORCH && side == 2u {
        out.uv = (vec2(7.1, 6.1) + 1.8 * corner) / TILE;
    }
    if style == PLANT {
        let gust = sin(1.7 * globals.time + 0.3927 * (position.x + 2.0 * position.z));
        position += vec3(0.05, 0.0, 0.03) * (gust * corner.y);
        out.openness = 0.75 + 0.3 * corner.y;
    }
#endif
    out.from_camera = position - view.world_position;
    out.levels = vec2<f32>(vec2(words.y, words.y >> 6u) & vec2(63u)) / 60.0;
    out.fog_color = sky_color(normalize(out.from_camera));
    out.look = vec4((words.y >> 20u) & 255u, style, words.y >> 31u, u32(abs(dot(local, normal))));
    let gleam = 0.33 * f32((words.y >> 30u) & 1u) * (1.0 - saturate(max(dot(normal, air.toward_light), normal.y)));
    out.ambient = mix(air.ground_light, air.sky_light, 0.5 + 0.5 * normal.y) * (1.0 + gleam - 0.12 * abs(normal.z));
    return send(out, side, position);
}

// Crisp pixels with smooth edges near by, and the smaller copies further off.
fn texel(uv: vec2<f32>, tile: u32, dx: vec2<f32>, dy: vec2<f32>) -> vec4<f32> {
    let pixel = uv * TILE;
    let seam = round(pixel);
    let width = clamp((abs(dx) + abs(dy)) * TILE, vec2(0.001), vec2(1.0));
    let sharp = seam + clamp((pixel - seam) / width, vec2(-0.5), vec2(0.5));
    // Near by there is nothing to average, and an anisotropic sampler may dot the seams of blocks.
    if max(width.x, width.y) < 1.0 {
        return textureSampleLevel(tiles, tile_sampler, sharp / TILE, tile, 0.0);
    }
    return textureSampleGrad(tiles, tile_sampler, sharp / TILE, tile, dx, dy);
}

// The map holds the height below which each place lies in shadow.
fn sunshine(place: vec3<f32>) -> f32 {
    let at = (place.xz - air.shadow_corner) / SHADOW_MAP;
    let height = dot(textureSampleLevel(shadows, shadow_sampler, at, 0.0).rg, vec2(255.0, 1.0));
    let rim = smoothstep(0.42, 0.5, max(abs(at.x - 0.5), abs(at.y - 0.5)));
    return max(rim, smoothstep(-1.1, 0.2, place.y - height));
}

@fragment
fn fragment(passed: Passed) -> @location(0) vec4<f32> {
    let in = receive(passed);
    let dx = dpdx(in.uv);
    let dy = dpdy(in.uv);
    let position = view.world_position + in.from_camera;
    let distance = length(in.from_camera);
    let roll = hash(vec3(floor(in.uv) + 200.0, f32(in.look.w)));
    var uv = fract(in.uv);
#ifdef WATER
    uv = fract(in.uv + floor(vec2(1.5, 2.5) * globals.time) / TILE);
#else
    uv = select(uv, 1.0 - uv, (roll.yz * f32(in.look.z)) > vec2(0.5));
#endif
    let picture = texel(uv, in.look.x, dx, dy);
#ifdef CUT_OUT
    // The far sides of glass would only clutter what lies behind it.
    if picture.a < 0.45 || (in.look.y == BLOCK && dot(in.normal, in.from_camera) > 0.0) {
        discard;
    }
#endif

    let sky = in.levels.x * in.levels.x;
    let sun = sunshine(position + 0.5 * in.normal) * smoothstep(0.6, 0.95, in.levels.x);
    let daylight = in.ambient * sky + air.sunlight * (sun * saturate(dot(in.normal, air.toward_light)));
    let flame = in.levels.y * in.levels.y * (0.35 + 0.65 * in.levels.y);
    let near = saturate(1.0 - distance / LANTERN_REACH);
    let facing = 0.55 + 0.45 * abs(dot(in.normal, in.from_camera)) / distance;
    let lamps = TORCHLIGHT * flame * (0.9 + 0.1 * in.normal.y) + air.lantern * (near * near * facing);
    let light = daylight + (lamps + GLOOM) * saturate(1.0 - 0.85 * daylight.g);
    let openness = mix(vec3(min(in.openness, 1.0)), BRINK, saturate((in.openness - 1.0) / (BRINK.g - 1.0)));
    var color = vec4(picture.rgb * light * openness * (1.0 - MOTTLE * roll.x), 1.0);
#ifdef SOLID
    if in.look.y == CLOUD {
        color = vec4(picture.rgb * cloud_light(in.normal), 1.0);
    }
#endif
#ifdef CUT_OUT
    if in.look.y == TORCH {
        color = vec4(picture.rgb * 1.2, 1.0);
    }
#endif
#ifdef WATER
    // Ripples the size of a texel bend the sky's reflection. Their lengths divide the origin's stride.
    let spot = floor(position.xz * 8.0) / 8.0;
    let ripple = sin(spot * 1.5708 + sin(spot.yx * 0.7854 + globals.time) * 1.6 + globals.time * vec2(1.3, 0.9));
    let tilt = ripple * (0.045 / (1.0 + 0.03 * distance));
    let way = in.from_camera / distance;
    let mirrored = reflect(way, normalize(in.normal + vec3(tilt.x, 0.0, tilt.y)));
    let grazing = 1.0 - abs(dot(way, in.normal));
    let fresnel = grazing * grazing * grazing * grazing;
    let sunward = smoothstep(0.975, 1.0, dot(mirrored, air.toward_light));
    let sparkle = smoothstep(0.55, 0.8, 0.3 * sunward + 0.5 * hash(vec3(floor(spot * 4.0) % 64.0 + 64.0, 7.0)).x);
    let glint = air.sunlight * (sun * sunward * (0.15 + 1.2 * sparkle));
    let body = mix(picture.rgb * light * vec3(0.6, 1.0, 0.85), sky_color(mirrored) * sky, 0.06 + 0.5 * fresnel);
    color = vec4(body + glint, mix(0.62 + 0.36 * grazing * grazing, 0.55, air.submerged));
    color = vec4(color.rgb + air.sky_light * (sky * air.submerged * (0.25 + 0.06 * ripple.x)), color.a);
#endif

    color = vec4(color.rgb * mix(vec3(1.0), vec3(0.5, 0.82, 1.05), air.submerged), color.a);
    // Height counts for little, so that the ground stays in sight from the air.
    let far = max(length(in.from_camera.xz), distance * mix(0.4, 1.0, air.submerged));
    let depth = saturate((far - air.fog_start) / (air.fog_end - air.fog_start));
    let fog = mix(depth, depth * depth * depth * depth * (5.0 - 4.0 * depth), air.fog_curve);
    let fog_color = in.fog_color * (1.0 - air.buried * saturate(1.0 - 8.0 * in.levels.x));
    return vec4(mix(color.rgb, fog_color, fog), mix(color.a, 1.0, fog));
}

#endif
