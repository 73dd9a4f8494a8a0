in vec4 pointAndColour;
in vec2 spot;

out vec3 point;
out vec3 inMap;
out vec2 inImage;
PAINTED out vec3 paint;
#if CURVED
in vec3 normal;
out vec3 outward;
#endif

void main() {
    point = pointAndColour.xyz;
    inMap = inShadowMap(point);
    inImage = spot;
    paint = unpacked(pointAndColour.w);
#if CURVED
    outward = normal;
#endif
    gl_Position = projected(point);
}
