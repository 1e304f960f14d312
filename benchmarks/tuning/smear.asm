; Reads of video memory: each pixel is mixed with its neighbours in place.
; expect: AAD7
%define FRAMES 2500
%include "frame.inc"
frame:  push ds
        push es
        pop ds
        mov [ds:bp], bp
        mov di, 320
.pixel: mov al, [di - 1]
        add al, [di + 1]
        rcr al, 1
        mov bl, [di - 320]
        adc bl, [di + 320]
        rcr bl, 1
        add al, bl
        inc ax
        stosb
        cmp di, 64000 - 320
        jb .pixel
        pop ds
        ret
