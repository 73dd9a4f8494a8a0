in vec4 pointAndColour; // Across and up the card, and the height of its middle.
in vec2 spot;
in vec4 placeAndHeading;
in vec4 sizePoseAndGlow;
in vec4 outfit;

out vec2 inCell;
flat out ivec2 cellCorner;
#if !SHADOW
flat out vec4 paints;
flat out vec3 light;
#endif
#if REALISTIC
out vec3 point;
out float clearance;
flat out vec3 cardRight;
#endif

void main() {
    vec3 middle = placeAndHeading.xyz + vec3(0.0, pointAndColour.z * sizePoseAndGlow.y, 0.0);
    vec3 toViewer = SHADOW == 1 ? towardSun : normalize(eye - middle);
    vec3 right = normalize(vec3(toViewer.z, 0.0, 1e-6 - toViewer.x));
    vec2 corner = pointAndColour.xy * sizePoseAndGlow.xy;
    gl_Position = projected(middle + right * corner.x + cross(toViewer, right) * corner.y);

    float around = fract((atan(toViewer.x, toViewer.z) - placeAndHeading.w) / (2.0 * pi));
    int heading = int(around * float(headings) + 0.5) % headings;
    int elevation = clamp(int(asin(toViewer.y) / elevationStep + 0.5), 0, elevations - 1);
    cellCorner = cell * ivec2(elevation * headings + heading, int(sizePoseAndGlow.z));
    inCell = spot * float(cell);
#if !SHADOW
    paints = outfit;
    float sunny = sunniness(inShadowMap(middle + towardSun * sizePoseAndGlow.y));
    light = mix(shade, sunlight, 0.3 + sunny * (0.45 + 0.25 * dot(toViewer, towardSun)));
#endif
#if REALISTIC
    point = middle + right * corner.x + cross(toViewer, right) * corner.y;
    // Its shadow is cast by a billboard through its middle that faces the sun.
    clearance = dot(middle - point, towardSun);
    cardRight = right;
#endif
}
