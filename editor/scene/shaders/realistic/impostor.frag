#import "realistic/surface.glsl"

uniform sampler2D normalMap;

in vec3 point;
in float clearance;
in vec2 inCell;
flat in ivec2 cellCorner;
flat in vec4 paints;
flat in vec3 cardRight;

ivec2 texelHere() {
    return cellCorner + clamp(ivec2(inCell), 0, cell - 1);
}

float opacityHere() {
    return texelFetch(image, texelHere(), 0).a > 0.0 ? 1.0 : 0.0;
}

Shading shadingHere() {
    vec4 texel = texelFetch(image, texelHere(), 0);
    float paint = 255.0 * texel.a - 1.0;
    vec2 pair = paint < 2.5 ? paints.xy : paints.zw;
    vec3 own = paint < 0.5 ? vec3(1.0) : unpacked(fract(0.5 * paint + 0.25) > 0.5 ? pair.x : pair.y);

    vec4 shape = texelFetch(normalMap, texelHere(), 0);
    vec2 slope = 2.0 * shape.xy - 1.0;
    vec3 toEye = normalize(eye - point);
    vec3 normal = normalize(cardRight * slope.x + cross(toEye, cardRight) * slope.y +
                            toEye * sqrt(max(1.0 - dot(slope, slope), 0.0)));
    Shading it = mattAt(point, normal, linearOf(texel.rgb * own));
    it.roughness = shape.z;
    it.metallic = shape.w;
    it.clearance = max(clearance, 0.0) + 0.25;
    if (shape.w == 1.0) {
        makeUnlit(it);
    }
    return it;
}

#import "realistic/passes.glsl"
