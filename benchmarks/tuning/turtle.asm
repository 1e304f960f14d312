; A jump table: a turtle obeys the pixel that it stands on.
; expect: 81B3
%define FRAMES 2000
%include "frame.inc"
frame:  mov si, 1
        imul di, bp, 997
        xor cx, cx
.step:  movzx bx, byte [es:di]
        inc byte [es:di]
        and bx, 7
        add bx, bx
        call [rules + bx]
        add di, si
        loop .step
        ret
east:   mov si, 1
        ret
west:   mov si, -1
        ret
north:  mov si, -320
        ret
south:  mov si, 320
        ret
back:   neg si
ahead:  ret
leap:   add di, cx
        ret
rules:  dw east, south, ahead, west, back, north, leap, ahead
