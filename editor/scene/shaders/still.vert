in vec4 pointAndColour;
in vec2 spot;

out vec3 point;
out vec3 inMap;
out vec2 inImage;
flat out vec3 paint;

void main() {
    point = pointAndColour.xyz;
    inMap = inShadowMap(point);
    inImage = spot;
    paint = unpacked(pointAndColour.w);
    gl_Position = projected(point);
}
