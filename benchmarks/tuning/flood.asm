; A recursive flood fill that reads the screen.
; expect: 0900
%define FRAMES 20000
%include "frame.inc"
frame:  imul bx, bp, 643
        and bx, 3F3Fh
        mov ax, bp
        mov al, 0
        mov dx, bp
        inc dx
        call fill
        ret
fill:   test bx, 0C0C0h
        jnz .done
        cmp [es:bx], dl
        je .done
        mov [es:bx], dl
        inc bl
        call fill
        sub bl, 2
        call fill
        inc bl
        inc bh
        call fill
        sub bh, 2
        call fill
        inc bh
.done:  ret
