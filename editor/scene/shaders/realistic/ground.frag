#import "realistic/surface.glsl"
#import "flagstones.glsl"

in vec3 point;
PAINTED in vec3 paint;

float opacityHere() {
    return 1.0;
}

Shading shadingHere() {
    vec3 colour = paint;
#if PAVED
    vec3 tint = flagstones(point.xz, length(fwidth(point.xz)));
    colour *= tint * tint;
#endif
    return mattAt(point, vec3(0.0, 1.0, 0.0), marked(colour, point));
}

#define CATCHES_SHADOWS
#import "realistic/passes.glsl"
