uniform float cutaway;

in vec4 pointAndColour;
in vec4 normalAndOpacity;
in vec2 spot;
in vec4 placeAndHeading;
in vec4 sizePoseAndGlow;

#import "realistic/details.vert"

#if REALISTIC
invariant gl_Position; // The depth pass and the opaque one must agree.
#endif

out vec3 point;
out vec3 inMap;
out vec2 inImage;
PAINTED out vec3 paint;
#if CURVED
out vec3 outward;
#endif
#if TRANSLUCENT
out float vertexOpacity;
#endif
#if DATA
flat out float label;
#endif

void main() {
    vec2 facing = vec2(sin(placeAndHeading.w), cos(placeAndHeading.w));
    point = placeAndHeading.xyz + turned(pointAndColour.xyz * sizePoseAndGlow.xyx, facing);
    inMap = inShadowMap(point);
    inImage = spot;
#if DATA
    label = sizePoseAndGlow.w;
#endif
    paint = unpacked(pointAndColour.w);
#if CURVED
    outward = turned(normalAndOpacity.xyz, facing);
#endif
#if TRANSLUCENT
    vertexOpacity = normalAndOpacity.w;
#endif
#if REALISTIC
    paint = linearOf(paint);
    passDetails(mat3(1.0), facing);
#endif
    gl_Position = projected(point);
    gl_ClipDistance[0] = cutaway - (sizePoseAndGlow.z > 0.0 ? 0.0 : point.y);
}
