// Percentage-closer filtering of the sun's two shadow maps, and of the lamps' cube maps.

uniform sampler2DShadow farShadowMap;
uniform sampler2DShadow lampShadows;
uniform int filterWidth; // The taps along each side of a square.

// A software renderer runs every branch, and runs a loop's body once more if its test comes first.
// So the loops of the realistic look test last, and its code has few branches.
float filtered(sampler2DShadow map, vec3 inMap, int width) {
    float spacing = (width > 2 ? 1.5 : 1.0) / float(textureSize(map, 0).x);
    float last = 0.5 * float(width - 1);
    vec2 tap = vec2(-last);
    float sum = 0.0;
    do {
        sum += textureLod(map, inMap + vec3(spacing * tap, 0.0), 0.0);
        tap = tap.x < last ? tap + vec2(1.0, 0.0) : vec2(-last, tap.y + 1.0);
    } while (tap.y <= last);
    return sum / float(width * width);
}

// From 0 well inside a map to 1 at its edge.
float nearEdge(vec3 inMap) {
    vec3 fromMiddle = abs(inMap - 0.5);
    return clamp(20.0 * max(max(fromMiddle.x, fromMiddle.y), fromMiddle.z) - 8.8, 0.0, 1.0);
}

// From 0 in shadow to 1 in the sun. The far map holds only the scenery.
float sunVisibility(vec3 position) {
    vec3 inNear = inShadowMap(position);
    vec3 inFar = 0.5 * (worldToFarShadow * vec4(position, 1.0)).xyz + vec3(0.5, 0.5, 0.4999);
    return mix(filtered(shadowMap, inNear, filterWidth),
               max(filtered(farShadowMap, inFar, max(filterWidth - 1, 1)), nearEdge(inFar)),
               nearEdge(inNear));
}

// `away` is from the lamp, in its ranges. shadow_cube.h gives the layout.
float lampVisibility(int slot, vec3 away) {
    vec3 size = abs(away);
    float axis = size.x >= max(size.y, size.z) ? 0.0 : size.y >= size.z ? 1.0 : 2.0;
    vec3 turned = axis == 0.0 ? away.yzx : axis == 1.0 ? away.zxy : away;
    float depth = abs(turned.z);
    vec2 corner = cubeSide * vec2(6.0 * float(slot % cubesInRow) + 2.0 * axis + step(turned.z, 0.0),
                                  float(slot / cubesInRow));
    vec2 texel = (0.5 + 0.5 * turned.xy / depth) * cubeSide;
    vec2 scale = 1.0 / vec2(textureSize(lampShadows, 0));
    int taps = filterWidth > 2 ? 4 : 1;
    vec2 aside = vec2(taps > 1 ? 0.5 : 0.0);
    float sum = 0.0;
    int tap = 0;
    do {
        vec2 at = corner + clamp(texel + aside, 0.5, cubeSide - 0.5);
        sum += textureLod(lampShadows, vec3(at * scale, 0.995 * depth), 0.0);
        aside = vec2(-aside.y, aside.x);
    } while (++tap < taps);
    return sum / float(taps);
}
