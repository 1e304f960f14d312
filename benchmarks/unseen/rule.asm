; Reads of video memory: a one-dimensional automaton grows down the screen.
; expect: D1A0
%define FRAMES 6000
%include "frame.inc"
frame:  mov bx, bp
        and bx, 255
        xor byte [es:bx + 30], 1
        mov di, 321
.cell:  mov cl, [es:di - 321]
        add cl, cl
        add cl, [es:di - 320]
        add cl, cl
        add cl, [es:di - 319]
        mov al, 110
        shr al, cl
        and al, 1
        stosb
        cmp di, 64000
        jne .cell
        ret
