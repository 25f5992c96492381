"""The fixed-point simulator, which plays DECORATE inside Doom's world."""
